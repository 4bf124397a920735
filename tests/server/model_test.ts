// Two players press anything on any game that they have ever seen: repeated,
// stale, at once and out of order, through two processes on one store.

import assert from "node:assert/strict";
import {
  hasTurn,
  hasWon,
  isCancelled,
  rematchStanding,
} from "@/engine/match/standing.ts";
import { RULES, seededRandom } from "@/engine/mod.ts";
import { pick } from "@/engine/random.ts";
import { readFigures } from "@/features/record/queries.ts";
import { act } from "@/server/games/act.ts";
import { allGames, listGames } from "@/server/games/listing.ts";
import { askForRematch, declineRematch } from "@/server/games/rematch.ts";
import { startGame } from "@/server/games/start.ts";
import { viewOf } from "@/server/games/view.ts";
import { Refusal } from "@/server/refusal.ts";
import { contextOn } from "@/tests/support/contexts.ts";
import { allCells } from "@/tests/support/player.ts";

const SMALL = {
  ...RULES.classic,
  size: 3,
  fleet: RULES.classic.fleet.slice(-1),
};
const PLAYERS = ["ann", "ben"];
const STANDINGS = [
  "/",
  "offered/asked",
  "agreed/agreed",
  "declined/left",
  "left/left",
];
const WEIGHTS = {
  fire: 32,
  ready: 5,
  join: 3,
  rematch: 4,
  leave: 2,
  start: 1,
  shuffle: 1,
  resign: 1,
  cancel: 1,
};
const TYPES = Object.entries(WEIGHTS).flatMap(([type, weight]) =>
  new Array(weight).fill(type)
);

function send(context, { id, type, target, turns }, random) {
  if (type === "start") {
    return startGame(context, { rules: SMALL, opponent: "friend", turns });
  }
  if (type === "rematch") return askForRematch(context, id);
  if (type === "leave") return declineRematch(context, id);
  return act(context, id, [{
    type,
    target,
    random,
    seat: { kind: "player", id: context.player },
  }]);
}

async function assertConsistent(kv, toldItIsOver) {
  const views = new Map();
  for (const player of PLAYERS) {
    const context = contextOn(kv, {}, player);
    const own = (await Array.fromAsync(allGames(context))).map(({ view }) =>
      view
    );
    const counted = own.filter((it) =>
      it.phase.is === "over" && !isCancelled(it)
    );
    const { won = 0, lost = 0 } = (await readFigures(context)).duels[0] ?? {};
    assert.deepEqual([won, won + lost], [
      counted.filter(hasWon).length,
      counted.length,
    ]);
    const open = own.filter((it) => it.phase.is !== "over").map(({ id }) => id);
    assert.deepEqual(
      (await listGames(context, "open")).games.map(({ id }) => id),
      open.slice(0, 10),
    );
    for (const view of own) {
      views.set(view.id, [...views.get(view.id) ?? [], view]);
    }
  }
  for (const [id, both] of views) {
    if (both.length < 2) continue;
    assert.equal(
      both.filter(hasTurn).length,
      both[0].phase.is === "playing" ? 1 : 0,
    );
    const standings = both.map((it) => rematchStanding(it) ?? "");
    assert.ok(
      [standings, standings.toReversed()].some((it) =>
        STANDINGS.includes(it.join("/"))
      ),
      String(standings),
    );
    if (!both[0].rematch) continue;
    assert.equal(views.get(both[0].rematch).length, 2);
    assert.ok(
      !PLAYERS.some((it) => toldItIsOver.has(`${it} ${id}`)),
      "a rematch with somebody who left",
    );
  }
}

Deno.test("totals agree with the games, and nobody waits for a player who was told that it is over", async () => {
  const reached = new Set();
  // Fleets and tosses are not seeded, so a sinking can take a few more runs.
  for (let seed = 0; seed < 12 || !reached.has("sunk") && seed < 60; seed++) {
    using kv = await Deno.openKv(":memory:");
    const random = seededRandom(seed);
    const processes = [contextOn(kv).services, contextOn(kv).services];
    const [ids, sent, toldItIsOver] = [[], [], new Set()];
    for (let step = 0; step < 300; step++) {
      const request = step > 0 && random() < 0.15 ? pick(sent, random) : {
        key: String(step),
        player: pick(PLAYERS, random),
        type: step ? pick(TYPES, random) : "start",
        id: random() < 0.8 ? ids.at(-1) : pick(ids, random),
        target: pick(allCells(3), random),
        turns: pick(["alternate", "streak", "salvo"], random),
      };
      sent.push(request);
      const { player, key, type } = request;
      const copies = processes.slice(random() < 0.2 ? 0 : 1).toSorted(() =>
        random() - 0.5
      );
      const outcomes = await Promise.allSettled(
        copies.map((services) =>
          send(
            { ...contextOn(kv, services, player), idempotencyKey: key },
            request,
            random,
          )
        ),
      );
      for (const { value, reason } of outcomes) {
        if (!value) {
          assert.ok(reason instanceof Refusal && reason.status < 500, reason);
          continue;
        }
        const view = viewOf({ services: processes[0] }, value);
        const standing = rematchStanding(view);
        if (!ids.includes(view.id)) ids.push(view.id);
        reached.add(view.phase.reason).add(standing);
        // Only a player's own, later Yes takes back what they were told.
        if (type === "rematch" && standing === "offered") {
          toldItIsOver.delete(`${player} ${view.id}`);
        }
        if (type === "rematch" && view.phase.is !== "over") {
          for (const id of ids) toldItIsOver.delete(`${player} ${id}`);
        }
        if (standing === "declined") {
          for (const it of PLAYERS) toldItIsOver.add(`${it} ${view.id}`);
        }
      }
      if (step % 10 === 9) await assertConsistent(kv, toldItIsOver);
    }
  }
  for (
    const it of [
      "sunk",
      "resigned",
      "cancelled",
      "offered",
      "agreed",
      "declined",
    ]
  ) assert.ok(reached.has(it), it);
});
