// Links, recovery codes, signing out and erasing.

import assert from "node:assert/strict";
import { playersIn } from "@/server/games/load.ts";
import { Refused } from "@/tests/simulation/device.ts";
import { isOver } from "@/tests/simulation/moves.ts";

// What may be left when everybody has erased their data. None names a player.
const ANONYMOUS = [
  "barred",
  "count",
  "daily",
  "puzzle",
  "secret",
  "session",
  "removed",
];

async function newCode(device) {
  const { code } = await device.ask("/recovery", {});
  device.world.notes("recovery codes").push(code);
  return code;
}

export const actions = {
  async "link a device"(device, _, partner) {
    await partner.ask((await device.ask("/devices", {})).link, {});
  },
  "make a recovery code": newCode,
  "use a recovery code": (device, world) =>
    device.ask("/recover", {
      code: world.choose(world.notes("recovery codes")),
    }),
  async "swap codes at once"(device, world, partner) {
    const code = await newCode(device);
    const [path, fields] = world.random() < 0.5
      ? ["/recover", { code: await newCode(partner) }]
      : [(await partner.ask("/devices", {})).link, {}];
    await both(device.ask(path, fields), partner.ask("/recover", { code }));
  },
  async "sign a device out"(device, world) {
    const { devices } = await device.ask("/devices");
    await device.ask("/devices/sign-out", {
      device: world.choose(devices.filter(({ current }) => !current)).device,
    });
  },
  "choose a name": (device) =>
    device.ask("/record/name", { name: device.name }),
  erase: (device) => device.ask("/record/erase", {}),
  async "erase beside a busy linked device"(device, world, partner) {
    await partner.ask((await device.ask("/devices", {})).link, {});
    const keepBusy = async () => {
      for (let round = 0; round < 3; round++) {
        await newCode(partner);
        await partner.ask("/rooms", {});
      }
      await partner.ask(world.choose(world.notes("invitations")), {});
    };
    await both(
      device.ask("/record/erase", {}),
      keepBusy().catch(ignoreRefusal),
    );
  },
};

function ignoreRefusal(error) {
  if (!(error instanceof Refused)) throw error;
}

async function both(...requests) {
  await Promise.allSettled(requests);
  await Promise.all(requests);
}

export const rules = {
  async "a player's devices agree, and are all listed"({ players }) {
    for (const devices of players.values().filter(({ length }) => length > 1)) {
      // The first look ends any game whose time has run out.
      // That can bring older games onto the page, whose time has run out too.
      let listed;
      do {
        listed = (await devices[0].ask("/games")).games;
      } while (
        listed.some(({ view }) => isOver(view))
      );
      const answers = [];
      for (const device of devices) {
        const { length } = (await device.ask("/devices")).devices;
        assert.equal(length, devices.length);
        const { games } = await device.ask("/games");
        answers.push([games.map(({ id }) => id), await device.ask("/puzzles")]);
        assert.deepEqual(answers.at(-1), answers[0]);
      }
    }
  },
  "all that is stored belongs to somebody who can erase it"(
    { under, games, players },
  ) {
    const owners = [
      ...under("visitor").map(({ key }) => [key[1], key]),
      ...games.flatMap(({ id, state }) =>
        playersIn(state).map(({ player }) => [player, id])
      ),
    ];
    for (const [player, what] of owners) {
      assert.ok(players.has(player), `${what} is nobody's`);
    }
    for (const { key, value } of under("recovery")) {
      const [own] = under("visitor", value.player, "recovery");
      assert.ok(
        own?.value.hashes.includes(key[1]),
        "a recovery code is nobody's",
      );
    }
  },
};

/** Everybody erases their data, which must leave no key of theirs. */
export async function atTheEnd(world) {
  for (const device of [...world.devices, ...world.oldCookies]) {
    await device.ask("/record/erase", {});
    await world.settle();
  }
  const { entries } = await world.snapshot();
  const left = entries.map(({ key }) => key).filter(([table]) =>
    !ANONYMOUS.includes(table)
  );
  // A place in the queue lasts for seconds, and this store never expires it.
  assert.deepEqual(left.filter(([table]) => table !== "queue"), []);
}
