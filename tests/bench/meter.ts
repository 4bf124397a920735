// A mission's meter on the smallest board and the largest: as JSON, which is how
// the island asks for it, and with the whole page, as without script.

import { chooseShot, seededRandom } from "@/engine/mod.ts";
import { MISSIONS } from "@/features/voyage/missions.ts";
import { latencies, timed } from "@/tests/bench/statistics.ts";
import { Player } from "@/tests/support/player.ts";
import { startServer } from "@/tests/support/server.ts";

const GAMES = 8;

export default async function () {
  await using server = await startServer();
  using kv = await Deno.openKv(server.db);
  const player = new Player(server.url);
  await player.start();
  // This opens every mission.
  await kv.set(["visitor", player.id, "voyage"], {
    version: 1,
    stars: MISSIONS.map(() => 1),
    unjudged: [],
  });
  const random = seededRandom("meter");
  for (const mission of [1, 14]) {
    const times = { json: [], page: [] };
    for (let game = 0; game < GAMES; game++) {
      let view = await player.ok(`/voyage/${mission}`, {});
      if (view.status === "placing") view = await player.ready(view.id);
      const path = `/games/${view.id}`;
      while (view.status === "playing") {
        const { rules } = MISSIONS[mission - 1];
        view = await player.fire(
          view.id,
          chooseShot("medium", rules, view.shots, random),
        );
        if (game % 2) times.page.push(await timed(() => player.send(path)));
        else times.json.push(await timed(() => player.ok(`${path}/meter`)));
      }
    }
    for (const [way, list] of Object.entries(times)) {
      console.log(`mission ${mission}, ${way}: ${latencies(list)}`);
    }
  }
}
