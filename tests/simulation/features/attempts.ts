// Daily boards, challenges and rounds give each player one attempt at a fleet.

import assert from "node:assert/strict";
import { pick } from "@/engine/random.ts";
import { Refused } from "@/tests/simulation/device.ts";
import { takeTurns } from "@/tests/simulation/moves.ts";

/** Each way to an attempt: it picks a fleet, and gives the request that leads to it. */
const WAYS = [
  () => "/daily",
  (world) => world.choose(world.notes("challenges")).challenge,
  (world) => world.choose(world.notes("rooms")).room,
];

export const actions = {
  async "erase an attempt, and try again"(device, world) {
    const path = pick(WAYS, world.random)(world);
    const { id, game = id } = await device.ask(path, {});
    if (!game) throw new Refused("No round is being played");
    await takeTurns(device, game, 1);
    await device.ask("/record/erase", {});
    await device.ask(path, {}).catch((error) =>
      assert.ok(error instanceof Refused, error)
    );
  },
};

/** Watches every commit, because an attempt may be erased again within one step. */
export function onSave(
  { session },
  transaction,
  { before, game: { kind, state } },
  world,
) {
  const { source } = state.terms;
  if (before || !kind.fleetName || source.isPractice) return;
  transaction.afterCommit(() => {
    const { name } = [...world.devices, ...world.oldCookies].find((it) =>
      it.session === session
    );
    world.notes("attempts").push({
      name: name.replace("old ", ""),
      fleet: `${kind.id} ${kind.fleetName(source)}`,
    });
  });
}

export const rules = {
  "nobody begins a second attempt at one fleet, even by erasing"(
    { under },
    world,
  ) {
    // A browser that has been signed out is a newcomer, as a private window is.
    const signedOut = [...world.devices, ...world.oldCookies]
      .filter(({ session }) => under("session", session)[0]?.value.wasSignedOut)
      .map(({ name }) => name.replace("old ", ""));
    const attempts = world.notes("attempts").filter(({ name }) =>
      !signedOut.includes(name)
    )
      .map(({ name, fleet }) => `${name} at ${fleet}`);
    assert.deepEqual(attempts, [...new Set(attempts)]);
  },
};
