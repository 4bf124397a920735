import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@/engine/mod.ts";
import { latencies } from "@/tests/bench/statistics.ts";
import { openEvents } from "@/tests/support/events.ts";
import { Player } from "@/tests/support/player.ts";
import { openEngine } from "@/tests/support/kv_engine.ts";
import { startRemoteKv } from "@/tests/support/remote_kv.ts";
import { startServer } from "@/tests/support/server.ts";

const VISITORS = 200;
const WITHIN_MS = 10_000;

export default async function () {
  using remote = startRemoteKv(openEngine());
  await using one = await startServer(remote.env);
  await using two = await startServer(remote.env);
  const random = seededRandom("pairing");
  const visitors = await Promise.all(
    Array.from({ length: VISITORS }, async (_, index) => {
      const player = new Player([one, two][index % 2].url);
      await sleep(random() * WITHIN_MS);
      const arrived = performance.now();
      const { id, opponentName } = await player.start({ opponent: "anyone" });
      if (!opponentName) {
        await using events = await openEvents(player, id);
        const giveUp = performance.now() + WITHIN_MS;
        while ((await events.next()).startsWith("free")) {
          if (performance.now() > giveUp) {
            return { id, arrived, knew: Infinity };
          }
        }
      }
      return { id, arrived, knew: performance.now() };
    }),
  );
  const games = [...Map.groupBy(visitors, ({ id }) => id).values()];
  const delays = games.flatMap((both) =>
    both.map(({ knew }) =>
      knew - Math.max(...both.map(({ arrived }) => arrived))
    )
  );
  console.log(
    `${
      games.filter(({ length }) => length === 2).length
    } pairs of ${VISITORS} visitors`,
  );
  console.log(
    `from the partner's arrival to knowing: ${latencies(delays)}, slowest ${
      Math.max(...delays).toFixed(0)
    } ms`,
  );
}
