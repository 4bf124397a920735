// Browsers play, link, sign out and erase through two processes on one store,
// two requests at a time. A process may die after any commit.

import assert from "node:assert/strict";
import { hasWon, isCancelled } from "@/engine/match/standing.ts";
import { pick, seededRandom } from "@/engine/random.ts";
import { RULES } from "@/engine/rules.ts";
import {
  makeChallenge,
  takeChallenge,
} from "@/features/challenges/commands.ts";
import { playDaily } from "@/features/daily/commands.ts";
import { dailyView } from "@/features/daily/queries.ts";
import { makeLink, signOut, useLink } from "@/features/devices/commands.ts";
import { listDevices } from "@/features/devices/queries.ts";
import { readFigures } from "@/features/record/queries.ts";
import { act } from "@/server/games/act.ts";
import { acceptInvitation } from "@/server/games/invitations.ts";
import { allGames, listGames } from "@/server/games/listing.ts";
import { findGame, playersIn } from "@/server/games/load.ts";
import { startGame } from "@/server/games/start.ts";
import { sessionId } from "@/server/identity/sessions.ts";
import { erasePlayer } from "@/server/player/erase.ts";
import { asCurrentPlayer, identify } from "@/server/player/identify.ts";
import { Refusal } from "@/server/refusal.ts";
import { withNewIdempotencyKey } from "@/server/services.ts";
import { contextOn } from "@/tests/support/contexts.ts";
import { logged } from "@/tests/support/logged.ts";
import { peek } from "@/tests/support/player.ts";

const SMALL = {
  ...RULES.classic,
  size: 3,
  fleet: RULES.classic.fleet.slice(-1),
};

/** Services whose store stops answering after `commitsLeft` more commits. */
function mortalProcess(kv) {
  const life = { commitsLeft: Infinity };
  const ifAlive = (call) => (...args) => {
    if (life.commitsLeft <= 0) throw new Error("dead");
    return call(...args);
  };
  const atomic = () => {
    const operation = kv.atomic();
    const commit = operation.commit.bind(operation);
    return Object.assign(operation, {
      commit: ifAlive(() => (life.commitsLeft--, commit())),
    });
  };
  return Object.assign(life, {
    services: contextOn({
      get: ifAlive((key) => kv.get(key)),
      list: ifAlive((...args) => kv.list(...args)),
      atomic,
    }).services,
  });
}

function contextBy(secret, services) {
  const session = sessionId(secret);
  return { ...contextOn(null, services, session), secret, session };
}

async function finish(world, context, id) {
  const moves = world.random() < 0.3
    ? [{ type: "resign" }]
    : (await peek(world.kv, id)).map((target) => ({ type: "fire", target }));
  await act(withNewIdempotencyKey(context), id, moves);
}

const MOVES = {
  async hunt(world, context) {
    await finish(
      world,
      context,
      (await startGame(context, { rules: SMALL })).id,
    );
  },
  beginDaily: (_, context) => playDaily(context),
  async endDaily(world, context) {
    await finish(world, context, (await playDaily(context)).id);
  },
  async invite(world, context) {
    const { id, stored } = await startGame(context, {
      rules: SMALL,
      opponent: "friend",
      turns: "alternate",
    });
    await act(withNewIdempotencyKey(context), id, [{ type: "ready" }]);
    world.invitations.push(stored.invitation);
  },
  async join(world, context) {
    const { id } = await acceptInvitation(
      context,
      world.invitations.pop() ?? "",
    );
    await act(withNewIdempotencyKey(context), id, [{ type: "ready" }]);
  },
  async endAnother(world, context) {
    const { games } = await listGames(context, "open");
    if (games.length > 0) {
      await act(context, pick(games, world.random).id, [{ type: "resign" }]);
    }
  },
  async dare(world, context) {
    const game = await startGame(context, {
      rules: SMALL,
      opponent: "challengers",
      turns: "alternate",
    });
    world.codes.push(await makeChallenge(context, game.id, game));
  },
  async takeDare(world, context) {
    await finish(
      world,
      context,
      (await takeChallenge(context, world.codes.at(-1) ?? "")).id,
    );
  },
  makeLink: async (world, context) =>
    world.links.push(await makeLink(context, "")),
  useLink: (world, context) => useLink(context, world.links.pop() ?? "", ""),
  async signOut(_, context) {
    const other = (await listDevices(context, context.player)).find((it) =>
      it.session !== context.session
    );
    if (other) await signOut(context, other.handle);
  },
};

async function assertWhole({ kv, secrets, hasErased }) {
  const { services } = contextOn(kv);
  const players = new Map();
  for (const secret of secrets) {
    const context = contextBy(secret, services);
    await identify(context);
    players.set(context.player, context);
  }
  const stored = (...prefix) => Array.fromAsync(kv.list({ prefix }));
  for (const { key } of await stored("visitor")) {
    assert.ok(players.has(key[1]), `${key} is nobody's`);
  }
  for (const { value } of await stored("challenge")) {
    assert.ok(players.has(value.owner));
  }
  const listed = new Set();
  let ranked = 0;
  for (const context of players.values()) {
    const views = (await Array.fromAsync(allGames(context))).map(({ view }) =>
      view
    );
    for (const { id } of views) listed.add(`${context.player} ${id}`);
    const over = views.filter((it) =>
      it.phase.is === "over" && !isCancelled(it)
    );
    const { hunts = [], duels = [], own = [] } = Object.groupBy(
      over,
      ({ terms, you, them }) =>
        terms.turns === "solo"
          ? "hunts"
          : you.seat.alias === them.seat.alias
          ? "own"
          : "duels",
    );
    const totals = await readFigures(context);
    const sum = (rows, name) =>
      rows.reduce((total, row) => total + row[name], 0);
    assert.deepEqual(
      [sum(totals.solo, "played"), sum(totals.solo, "cleared")],
      [hunts.length, hunts.filter(hasWon).length],
    );
    // A duel with oneself has a win and a loss if it ended before the link, and
    // else neither.
    const extraWins = sum(totals.duels, "won") - duels.filter(hasWon).length;
    assert.equal(
      sum(totals.duels, "lost") - duels.filter((it) => !hasWon(it)).length,
      extraWins,
    );
    assert.ok(extraWins >= 0 && extraWins <= own.length);
    const daily = await dailyView(context);
    if (!hasErased) assert.equal(totals.streak, Number(hasWon(daily)));
    ranked += totals.streak;
  }
  for (const { key: [, id] } of await stored("game")) {
    for (const { player } of playersIn((await findGame(services, id)).state)) {
      assert.ok(listed.has(`${player} ${id}`), `${id} cannot be reached`);
    }
  }
  const charted = (await stored("daily")).filter(({ key }) =>
    key[2] === "scores"
  ).reduce((sum, { value }) => sum + Number(value), 0);
  assert.ok(
    hasErased ? charted >= ranked : charted === ranked,
    `${charted} in the chart, ${ranked} ranked`,
  );
}

Deno.test("through links, sign-outs, erasures and crashes, totals agree with the games and no game is unreachable", async () => {
  const reached = new Set();
  for (let seed = 0; seed < Number(Deno.env.get("FUZZ_RUNS") ?? 12); seed++) {
    using kv = await Deno.openKv(":memory:");
    const random = seededRandom(`linking ${seed}`);
    const world = {
      kv,
      random,
      secrets: [..."abcdef"],
      invitations: [],
      codes: [],
      links: [],
    };
    const processes = [mortalProcess(kv), mortalProcess(kv)];
    const request = async (at, secret, name, work) => {
      const process = processes[at];
      if (random() < 0.3) process.commitsLeft = 1 + Math.floor(random() * 6);
      const context = contextBy(secret, process.services);
      const isDone = await identify(context).then(() =>
        asCurrentPlayer(context, () => work(context))
      ).then(() => true, (error) => {
        assert.ok(
          error instanceof Refusal &&
            (error.status < 500 || process.commitsLeft <= 0),
          error,
        );
        return false;
      });
      reached.add(
        `${name} ${
          isDone ? "done" : process.commitsLeft <= 0 ? "crashed" : "refused"
        }`,
      );
      if (process.commitsLeft <= 0) processes[at] = mortalProcess(kv);
      process.commitsLeft = process.commitsLeft <= 0 ? 0 : Infinity;
      return isDone;
    };
    await logged(async () => {
      for (let step = 0; step < 60; step++) {
        await Promise.all([0, 1].map((at) => {
          const name = pick(Object.keys(MOVES), random);
          return request(
            at,
            pick(world.secrets, random),
            name,
            (context) => MOVES[name](world, context),
          );
        }));
        if (seed % 2 === 1 && step % 20 === 10) {
          const [secret, next] = [pick(world.secrets, random), `new ${step}`];
          processes[0] = mortalProcess(kv);
          // Whoever sees an erasure fail presses again.
          while (
            !await request(
              0,
              secret,
              "erase",
              (context) => erasePlayer(context, sessionId(next)),
            )
          );
          world.secrets.push(next);
          world.hasErased = true;
        }
        if (step % 5 === 4) await assertWhole(world);
      }
    });
  }
  for (
    const it of [
      "useLink done",
      "useLink crashed",
      "erase crashed",
      "signOut done",
      "join done",
      "takeDare done",
    ]
  ) assert.ok(reached.has(it), it);
});
