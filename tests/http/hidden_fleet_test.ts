import assert from "node:assert/strict";
import { huntFor } from "@/engine/game.ts";
import { chooseShot, RULES, seededRandom } from "@/engine/mod.ts";
import { randomLayout } from "@/engine/placement.ts";
import { pick } from "@/engine/random.ts";
import { formatFleet } from "@/server/store/game_text.ts";
import { useApp } from "@/tests/support/app.ts";
import { openEvents } from "@/tests/support/events.ts";
import { Player, UPDATE, withoutChance } from "@/tests/support/player.ts";
import { twinOf } from "@/tests/support/twins.ts";

const site = useApp();
const TOKEN = "a".repeat(24);

// `ready` is each seat's, and `viewers` the seats that a player can look from.
const STAGES = {
  "solo": { ready: [true, true], viewers: [0] },
  "daily": { ready: [true, true], viewers: [0], daily: "2026-12-25" },
  "computer, placing": { opponent: "easy", ready: [false, true], viewers: [0] },
  "computer, playing": { opponent: "easy", ready: [true, true], viewers: [0] },
  "friend, invited": {
    opponent: "friend",
    ready: [false, false],
    viewers: [0],
    invitation: TOKEN,
  },
  "friend, placing": {
    opponent: "friend",
    ready: [false, false],
    viewers: [0, 1],
  },
  "friend, host ready": {
    opponent: "friend",
    ready: [true, false],
    viewers: [0, 1],
  },
  "friend, guest ready": {
    opponent: "friend",
    ready: [false, true],
    viewers: [0, 1],
  },
  "friend, playing": {
    opponent: "friend",
    ready: [true, true],
    viewers: [0, 1],
  },
};

/**
 * An unfinished game: its layouts, its moves, and the cells fired by each side.
 */
function randomGame({ opponent, ready }, random) {
  const rules = pick(Object.values(RULES), random);
  const turns = pick(["alternate", "streak"], random);
  const layouts = [0, 1].map(() => randomLayout(rules, random));
  const hunts = [1, 0].map((side) => huntFor(rules, layouts[side]));
  const moves = [];
  const length = ready.every(Boolean) ? Math.floor(random() * 14) : 0;
  for (let side = 0; moves.length < length;) {
    moves.push(chooseShot("medium", rules, hunts[side].getShots(), random));
    const missed = !hunts[side].shootTarget(moves.at(-1));
    if (opponent && (missed || turns === "alternate")) side = 1 - side;
  }
  const fired = hunts.map((hunt) => hunt.getShots().map(({ cell }) => cell));
  return { rules, turns, layouts, moves, fired };
}

function recordOf(stage, game, layouts, players, time) {
  const { opponent, ready, daily, invitation, viewers } = stage;
  return {
    version: 1,
    rules: game.rules.id,
    created: time,
    updated: time,
    moves: game.moves,
    daily,
    duel: opponent && { opponent, turns: game.turns, first: 0, invitation },
    seats: [0, 1].map((side) => ({
      visitor: viewers.includes(side) ? players[side].id : undefined,
      fleet: side || opponent ? formatFleet(layouts[side]) : [],
      ready: ready[side],
    })),
  };
}

/** All that a player can get to see of a game, less what is drawn at random. */
async function seenBy(player, id, { opponent }) {
  const path = `/games/${id}`;
  const seen = [
    await player.send(path),
    await player.json(path),
    await player.send(path, undefined, UPDATE),
    await player.send(path, { target: "Z99" }, UPDATE),
    await player.send(`${path}/resign`),
    await player.send(`${path}/log`),
    await player.send(`${path}/share`),
    await player.json(`${path}/review`),
    await player.json(`${path}/hint`, {}),
    await player.send("/"),
    await player.send("/games"),
    await player.send("/record/download"),
    await player.send(`/join/${TOKEN}`),
    await player.json(`/join/${TOKEN}`),
  ].map(({ status, text }) => status + withoutChance(text));
  if (opponent !== "friend") return seen;
  await using events = await openEvents(player, id);
  return [...seen, await events.next()];
}

for (const [name, stage] of Object.entries(STAGES)) {
  Deno.test(`${name}: games that differ only in hidden ships look the same`, async () => {
    const random = seededRandom(name);
    for (const viewer of stage.viewers.flatMap((it) => [it, it, it])) {
      const players = [new Player(site.url), new Player(site.url)];
      await Promise.all(players.map((it) => it.send("/")));
      const { id } = await players[viewer].start({ opponent: "friend" });
      await site.kv.set(["invitation", TOKEN], id);

      const game = randomGame(stage, random);
      const hidden = game.layouts[1 - viewer];
      const twin = twinOf(game.rules, hidden, game.fired[viewer], random);
      assert.notDeepEqual(twin, hidden);
      const time = Date.now();
      const seen = [];
      for (const layout of [hidden, twin]) {
        const layouts = game.layouts.with(1 - viewer, layout);
        await site.kv.set(
          ["game", id],
          recordOf(stage, game, layouts, players, time),
        );
        seen.push(await seenBy(players[viewer], id, stage));
      }
      assert.match(seen[0][0], /^200/);
      assert.deepEqual(seen[0], seen[1]);
    }
  });
}
