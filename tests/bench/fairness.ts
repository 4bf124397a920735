// One player's shots against the computer, beside one visitor who sends the
// costliest requests without pause. The limits are the default ones.

import { seededRandom } from "@/engine/random.ts";
import { chooseShot } from "@/engine/solver/choose_shot.ts";
import { MAX_PLAYERS, MAX_ROUNDS } from "@/features/groups/rooms/store.ts";
import { latencies, quantile, timed } from "@/tests/bench/statistics.ts";
import { allCells, Player } from "@/tests/support/player.ts";
import { startServer } from "@/tests/support/server.ts";

const HUGE = { rules: "custom", size: 12, ships: "5,5,4,4,3,3,2,2,1,1" };
const SECONDS = 20;
const LOOPS = 8;

let serial = 0;

const HOGS = {
  "Admiral games on 12×12": (hog) =>
    hog.json("/games", { ...HUGE, opponent: "admiral" }),
  async "Salvo against expert on 12×12"(hog) {
    const { body: { id } } = await hog.json("/games", {
      ...HUGE,
      opponent: "expert",
      turns: "salvo",
    });
    await hog.json(`/games/${id}/fleet`, { action: "ready" });
    for (const row of "ACEG") {
      await hog.json(`/games/${id}`, {
        target: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((it) => row + it).join(" "),
      });
    }
  },
  async "hints and reviews"(hog) {
    const { body: { id } } = await hog.json("/games", {
      ...HUGE,
      target: allCells(12)[serial++ % 144],
    });
    await hog.json(`/games/${id}/hint`, {});
    await hog.json(`/games/${id}/resign`, {});
    await hog.json(`/games/${id}/review`);
  },
  "new custom fleets": (hog) =>
    hog.send(
      `/games?rules=custom&size=12&ships=5,4,4,3,3,${
        [...String(10_000 + serial++ * 37)].map((it) => it % 5 + 1)
      }`,
    ),
  "the longest addresses": (hog) => hog.send(longAddress(serial++)),
  "the front page": (hog) => hog.send("/"),
  "a full room's workbook": async (hog, server) =>
    hog.send(`${await (hog.room ??= fullRoom(hog, server))}/results.xlsx`),
};

/** Addresses of 4 KiB, the most that is read, made to be costly to parse. */
function longAddress(serial) {
  const [start, filler] = [
    ["/?rules=", ","],
    ["/odds?miss=", "+"],
    ["/odds?miss=", `z${serial},y${serial},`],
    ["/odds?rules=custom&size=12&miss=", allCells(12).join("+") + "&hit=a+"],
    ["/odds?", "miss=A1&"],
    ["/odds?sunk=", "-"],
    ["/games?rules=custom&ships=", "1,"],
    ["/c?code=", "%D0%92"],
    ["/solitaire/easy", "-a1w"],
    ["/games", "/a."],
  ][serial % 10];
  return `${start.padEnd(4095, filler).replace(/%.?$/, "")}x`;
}

/**
 * A room with every seat taken and every round played, written straight to the
 * store.
 */
async function fullRoom(host, server) {
  const { room } = await host.ok("/rooms", {});
  const code = room.split("/").at(-1);
  using kv = await Deno.openKv(server.db);
  const { value } = await kv.get(["room", code]);
  await kv.set(["room", code], {
    ...value,
    phase: "results",
    round: MAX_ROUNDS,
  });
  for (let seat = 0; seat < MAX_PLAYERS; seat++) {
    const scores = Array.from(
      { length: MAX_ROUNDS },
      (_, at) => ({
        round: at + 1,
        game: "",
        hits: 17,
        shots: 30 + (seat * at) % 50,
        end: "sunk",
      }),
    );
    await kv.set(["member", code, `player ${seat}`], {
      version: 1,
      seat,
      name: `Pupil ${seat}`,
      isRemoved: false,
      joined: seat,
      changed: seat,
      scores,
      searched: [],
    });
  }
  return room;
}

async function shoot(url, opponent, seconds) {
  const player = new Player(url);
  const random = seededRandom("fairness");
  const times = [];
  for (const end = Date.now() + seconds * 1000; Date.now() < end;) {
    let view = await player.ready((await player.start({ opponent })).id);
    while (view.status === "playing" && Date.now() < end) {
      const target = chooseShot("medium", "classic", view.shots, random);
      // A refusal throws, and so fails the benchmark.
      times.push(
        await timed(async () => view = await player.fire(view.id, target)),
      );
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
  return times;
}

export default async function () {
  const only = Deno.env.get("HOG") ?? "";
  for (
    const [name, send] of Object.entries(HOGS).filter(([it]) =>
      it.includes(only)
    )
  ) {
    await using server = await startServer({ BATTLESHIP_RATE_LIMIT: "" });
    await shoot(server.url, "easy", 2);
    const quiet = await shoot(server.url, "easy", 6);
    const hog = new Player(server.url);
    await hog.send("/");
    let isOn = true;
    const loops = Array.from({ length: LOOPS }, async () => {
      while (isOn) await send(hog, server);
    });
    const loaded = await shoot(server.url, "easy", SECONDS);
    isOn = false;
    await Promise.all(loops);
    console.log(
      `${name}: ${
        (quantile(loaded, 0.5) / quantile(quiet, 0.5)).toFixed(2)
      }× quiet; ${latencies(loaded)}; quiet ${latencies(quiet)}`,
    );
  }
}
