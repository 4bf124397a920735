// A last shot also updates the player's record, and is answered with the ending.
// Without script, that ending waits until the game has been judged. So it has
// limits of its own on its trips to the store.

import {
  friendGame,
  peek,
  Player,
  UPDATE,
  water,
} from "@/tests/support/player.ts";

/** For each kind of game, its limits and how to bring it to its last shot. */
const ENDINGS = {
  "a hunt": {
    withScript: 3,
    withoutScript: 6,
    prepare: (app) => hunt(app, "/games"),
  },
  "a mission": {
    withScript: 4,
    withoutScript: 10,
    prepare: (app) => hunt(app, "/voyage/1"),
  },
  "the daily": {
    withScript: 6,
    withoutScript: 8,
    prepare: (app) => hunt(app, "/daily"),
  },
  "a duel with the computer": {
    withScript: 3,
    withoutScript: 6,
    prepare: computerDuel,
  },
  "a duel with a friend": {
    withScript: 6,
    withoutScript: 9,
    prepare: friendDuel,
  },
  "a challenge": { withScript: 6, withoutScript: 9, prepare: challenge },
  "a room's round": { withScript: 5, withoutScript: 8, prepare: room },
};

/** Ends each kind of game as a new player, and gives that press's limit, name and trips. */
export async function* everyLastShot(app) {
  for (const [name, { prepare, ...limits }] of Object.entries(ENDINGS)) {
    const count = async (fire) => {
      const shot = await prepare(app);
      return app.count(async () => {
        const { status } = await fire(shot);
        if (status !== 200) throw new Error(`${name}: ${status}`);
      });
    };
    yield [limits.withScript, `Ending ${name}`, await count(fireWithScript)];
    yield [
      limits.withoutScript,
      `Ending ${name} without script`,
      await count(fireByForm),
    ];
  }
}

function fireWithScript({ player, id, target }) {
  return player.send(`/games/${id}`, { target }, UPDATE);
}

async function fireByForm({ player, id, target }) {
  const { headers } = await player.send(`/games/${id}`, { target });
  return player.send(headers.get("location"), undefined, {
    accept: "text/html",
  });
}

async function hitAllButOne({ kv }, player, id) {
  const [target, ...others] = await peek(kv, id);
  await player.fire(id, ...others);
  return { player, id, target };
}

async function hunt(app, path) {
  const player = new Player(app.url);
  return hitAllButOne(app, player, (await player.ok(path, {})).id);
}

async function computerDuel(app) {
  const player = new Player(app.url);
  const { id } = await player.start({ opponent: "easy" });
  await player.ready(id);
  return hitAllButOne(app, player, id);
}

async function friendDuel({ url, kv }) {
  const { id, first, second, firstSeat } = await friendGame(url);
  const [target, ...others] = await peek(kv, id, 1 - firstSeat);
  const misses = await water(kv, id, firstSeat);
  for (const cell of others) {
    await first.fire(id, cell);
    await second.fire(id, misses.pop());
  }
  return { player: first, id, target };
}

async function challenge(app) {
  const [host, player] = [new Player(app.url), new Player(app.url)];
  const draft = await host.start({ opponent: "challengers" });
  const { challenge } = await host.ok(`/games/${draft.id}/challenge`, {});
  const { id } = await player.ok(challenge, { name: "Rival" });
  return hitAllButOne(app, player, id);
}

async function room(app) {
  const [host, player] = [new Player(app.url), new Player(app.url)];
  const { room } = await host.ok("/rooms", {});
  await player.ok(room, { name: "Pupil" });
  // With a second pupil still hunting, the round goes on.
  await new Player(app.url).ok(room, { name: "Classmate" });
  await host.ok(`${room}/start`, {});
  return hitAllButOne(app, player, (await player.ok(room)).game);
}
