import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import second from "../data/format_2.json" with { type: "json" };
import first from "../data/release_960ad90.json" with { type: "json" };
import { Player } from "../support/player.ts";
import { assertSame } from "../support/released.ts";
import { ROOT, startServerAt } from "../support/server.ts";

/**
 * The first release showed a fleet for a seat which nobody took, and its list
 * of rule sets has grown.
 */
function corrected(body) {
  return JSON.parse(
    JSON.stringify(body).replace(
      "skirmish, sea-battle.",
      "skirmish, sea-battle, little, custom.",
    ),
    (_, value) =>
      value?.rematch === "unjoined"
        ? {
          ...value,
          fleet: value.fleet.map((it) => ({ ...it, cells: undefined })),
        }
        : value,
  );
}

// Each store was written by its release, which then gave the answers in
// `steps`.
for (
  const [name, release] of Object.entries({
    release_960ad90: first,
    format_2: second,
  })
) {
  Deno.test(`${name}: the store opens and plays on, with that release's answers`, async () => {
    const folder = await Deno.makeTempDir();
    const db = join(folder, "games.db");
    await Deno.copyFile(join(ROOT, `tests/data/${name}.db`), db);
    const database = new DatabaseSync(db);
    database.exec("update kv set expiration_ms = -1");
    database.close();
    {
      await using server = await startServerAt(release.writtenAt, {
        BATTLESHIP_DB: db,
      });
      const as = (who) =>
        Object.assign(new Player(server.url), { cookie: release.cookies[who] });
      for (const [kind, id] of Object.entries(release.games)) {
        assert.equal((await as("ann").send(`/games/${id}`)).status, 200, kind);
      }
      for (
        const [index, { who, path, fields, status, body }] of release.steps
          .entries()
      ) {
        const answer = await as(who).json(path, fields);
        assert.equal(answer.status, status, `step ${index}: ${answer.text}`);
        if (body) {
          assertSame(answer.body, corrected(body), `step ${index}, ${path}`);
        }
      }
      assert.equal(server.printed.stderr, "");
    }
    await Deno.remove(folder, { recursive: true });
  });
}
