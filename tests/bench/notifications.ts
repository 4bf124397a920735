import { setTimeout as sleep } from "node:timers/promises";
import { RULES } from "@/engine/rules.ts";
import { processDueGames } from "@/features/online/slow_games.ts";
import { dueTable } from "@/features/online/slow_games.ts";
import { DAY } from "@/server/days.ts";
import { act } from "@/server/games/act.ts";
import { startGame } from "@/server/games/start.ts";
import { randomId } from "@/server/ids.ts";
import { latencies, timed } from "@/tests/bench/statistics.ts";
import { contextOn } from "@/tests/support/contexts.ts";
import { friendGame, water } from "@/tests/support/player.ts";
import { newSubscription, startPushService } from "@/tests/support/push.ts";
import { startServerAt } from "@/tests/support/server.ts";

const DUE = 50;

export default async function () {
  await hungService();
  for (const games of [1000, 100_000]) await job(games);
}

/**
 * Slow games in which neither player is looking, so that every shot sends a
 * notice.
 */
async function hungService() {
  using push = startPushService();
  await using server = await startServerAt(Date.now(), push.env);
  using kv = await Deno.openKv(server.db);
  const cases = [{ name: "with no subscription", times: [] }, {
    name: "with a push service that hangs",
    times: [],
    hangs: true,
  }];
  const hung = [];
  for (let round = 0; round < 4; round++) {
    for (const { times, hangs } of cases) {
      const { id, first, second, firstSeat } = await friendGame(server.url, {
        clock: 86_400,
      });
      for (const it of hangs ? [first, second] : []) {
        hung.push(newSubscription("never"));
        await it.ok("/notifications", hung.at(-1).fields);
      }
      const targets = [
        await water(kv, id, 1 - firstSeat),
        await water(kv, id, firstSeat),
      ];
      for (let shot = 0; shot < 100; shot++) {
        await sleep(20);
        times.push(
          await timed(() =>
            [first, second][shot % 2].fire(id, targets[shot % 2].pop())
          ),
        );
      }
    }
  }
  for (const { name, times } of cases) {
    console.log(`a shot ${name}: ${latencies(times)}`);
  }
  console.log(
    `notices left hanging: ${hung.flatMap((it) => it.notifications).length}`,
  );
}

/** The games that are not due are copies of one real game, with its keys. */
async function job(games) {
  const folder = await Deno.makeTempDir();
  {
    using kv = await Deno.openKv(`${folder}/games.db`);
    let ahead = 0;
    const { services } = contextOn(kv, { now: () => Date.now() + ahead });
    const begin = async (clock) => {
      const { id } = await startGame(contextOn(kv, services, "ann"), {
        rules: RULES.classic,
        opponent: "friend",
        turns: "salvo",
        clock,
      });
      await act(contextOn(kv, services, "ben"), id, [{
        type: "join",
        seat: { kind: "player", id: "ben" },
      }]);
      return id;
    };
    const { value } = await kv.get(["game", await begin(604_800)]);
    for (let made = 1; made < games; made += 100) {
      const batch = kv.atomic();
      for (const id of Array.from({ length: 100 }, randomId)) {
        batch.set(["game", id], value);
        for (const days of [5.25, 7]) {
          batch.set(dueTable(Date.now() + days * DAY, id).parts, id);
        }
      }
      await batch.commit();
    }
    const [idle, busy] = [[], []];
    for (let round = 0; round < 5; round++) {
      for (let made = 0; made < DUE; made++) await begin(3600);
      for (let run = 0; run < 50; run++) {
        idle.push(await timed(() => processDueGames(services)));
      }
      ahead += 3_700_000;
      busy.push(await timed(() => processDueGames(services)));
    }
    console.log(
      `the job beside ${games} games: nothing due ${
        latencies(idle)
      }; ${DUE} due ${latencies(busy)}`,
    );
  }
  await Deno.remove(folder, { recursive: true });
}
