// The core: hunts, duels, clocks and rematches.

import assert from "node:assert/strict";
import { project } from "@/engine/match/project.ts";
import { rematchStanding } from "@/engine/match/standing.ts";
import { TURN_RULES } from "@/engine/match/terms.ts";
import { pick } from "@/engine/random.ts";
import { processDueGames } from "@/features/online/slow_games.ts";
import { playersIn } from "@/server/games/load.ts";
import {
  hunt,
  isOver,
  someGame,
  takeTurns,
  TINY,
} from "@/tests/simulation/moves.ts";

const STANDINGS = [
  "/",
  "offered/asked",
  "agreed/agreed",
  "declined/left",
  "left/left",
];
const isOpen = (view) => !isOver(view);

function duelTerms({ random }) {
  return {
    ...TINY,
    turns: pick(TURN_RULES, random),
    clock: pick(["", "30", "86400"], random),
  };
}

export const actions = {
  async "hunt alone"(device, { random }) {
    const clock = pick(["", "", "30"], random);
    await hunt(device, (await device.ask("/games", { ...TINY, clock })).id);
  },
  async "duel the computer"(device, world) {
    const fields = { ...duelTerms(world), opponent: "easy" };
    await hunt(device, (await device.ask("/games", fields)).id);
  },
  async "play on one device"(device, world) {
    const fields = { ...duelTerms(world), opponent: "local" };
    await takeTurns(device, (await device.ask("/games", fields)).id, 0);
  },
  async "send a link"(device, world) {
    const fields = { ...duelTerms(world), opponent: "friend" };
    world.notes("invitations").push(
      (await device.ask("/games", fields)).invite,
    );
  },
  async "join by a link"(device, world) {
    const invite = world.choose(world.notes("invitations"));
    await takeTurns(
      device,
      (await device.ask(invite, { name: device.name })).id,
      1,
    );
  },
  async "play somebody by link"(device, world, partner) {
    const fields = { ...duelTerms(world), opponent: "friend" };
    const { id, invite } = await device.ask("/games", fields);
    await partner.ask(invite, {});
    for (let turns = world.random() * 6; turns > 0; turns--) {
      for (const it of [device, partner]) await takeTurns(it, id, 1);
    }
  },
  async "meet anyone"(device) {
    const { id } = await device.ask("/games", { ...TINY, opponent: "anyone" });
    await takeTurns(device, id, 0);
  },
  "play on": async (device) =>
    takeTurns(device, (await someGame(device, isOpen)).id),
  "give up": async (device) =>
    device.ask(`/games/${(await someGame(device, isOpen)).id}/resign`, {}),
  async "answer a rematch"(device, { random }) {
    const { id } = await someGame(device, (it) => isOver(it) && it.opponent);
    const [path, fields] = pick(
      [["rematch", {}], ["rematch", {}], ["rematch", { withdraw: "yes" }], [
        "leave",
        {},
      ]],
      random,
    );
    await device.ask(`/games/${id}/${path}`, fields);
  },
  async "look at pages"(device) {
    for (const path of ["/", "/record", "/games"]) await device.page(path);
    await device.page(`/games/${(await someGame(device)).id}`);
  },
  "wait a minute": (_, world) => void (world.time += 65_000),
  async "wait for hours"(_, world) {
    world.time += pick([5, 11, 26, 75], world.random) * 3_600_000;
    const [process] = world.processes;
    await processDueGames(process.services).catch((error) =>
      assert.ok(process.isDead, error)
    );
  },
};

export const rules = {
  "nobody has lost on time without having fired"({ games }) {
    for (const { id, state: { phase, sides } } of games) {
      if (phase.reason !== "timeout") continue;
      assert.ok(sides[1 - phase.winner].facts.shots.length > 0, id);
    }
  },
  "every game is in its players' lists"({ games, under }) {
    for (const { id, state } of games) {
      for (const { player } of playersIn(state)) {
        const isIn = (list) =>
          under("visitor", player, list).some(({ value }) => value === id);
        assert.deepEqual([isIn("games"), isIn("open")], [
          true,
          state.phase.is !== "over",
        ]);
      }
    }
  },
  "both sides agree on where a rematch stands"({ games }) {
    for (
      const { state } of games.filter((it) => playersIn(it.state).length === 2)
    ) {
      const both = [0, 1].map((side) => rematchStanding(project(state, side)));
      assert.ok(
        [both, both.toReversed()].some((it) =>
          STANDINGS.includes(it.join("/"))
        ),
        String(both),
      );
    }
  },
};
