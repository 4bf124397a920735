import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@/engine/mod.ts";
import { allCells, Player } from "@/tests/support/player.ts";
import { playedHunt } from "@/tests/support/records.ts";

const JSON_ONLY = { accept: "application/json" };

// The order in which a middling player fired in one game, then all the rest.
const random = seededRandom("load");
const ORDERS = Array.from(
  { length: 32 },
  () => [...new Set([...playedHunt(random).cells, ...allCells()])],
);

/** Ways to fire one shot. Each gives the answer that shows the game. */
export const SHOOTERS = {
  json: (player, path, target) => player.send(path, { target }, JSON_ONLY),
  async island(player, path, target) {
    const answer = await player.send(path, { target }, {
      "battleship-update": "1",
      "battleship-parts": player.checksums ?? "",
    });
    player.checksums = answer.text.match(/"checksums":"([^"]*)"/)?.[1];
    return answer;
  },
  async form(player, path, target) {
    const { headers } = await player.send(path, { target });
    return player.send(headers.get("location"));
  },
};

/** Players who play whole games without pause; gives each shot's time. */
export async function playGames(server, shoot, seconds, players = 16) {
  const times = [];
  const end = performance.now() + seconds * 1000;
  await Promise.all(Array.from({ length: players }, async (_, index) => {
    const player = new Player(server.url);
    for (let game = index; performance.now() < end; game++) {
      const path = `/games/${(await player.start()).id}`;
      for (const target of ORDERS[game % ORDERS.length]) {
        const start = performance.now();
        const { status, text } = await shoot(player, path, target);
        if (status !== 200) throw new Error(`${status}: ${text}`);
        times.push(performance.now() - start);
        if (
          ['"won"', "Fleet sunk"].some((it) => text.includes(it)) ||
          performance.now() > end
        ) break;
      }
    }
  }));
  await untilJudged(server);
  return times;
}

/** A server judges finished games in the background, which would slow whatever is timed next. */
export async function untilJudged({ db }) {
  using kv = await Deno.openKv(db);
  while (!(await kv.list({ prefix: ["unjudged"] }, { limit: 1 }).next()).done) {
    await sleep(100);
  }
}
