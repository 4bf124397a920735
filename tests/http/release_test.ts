import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import second from "@/tests/data/format_2.json" with { type: "json" };
import fourth from "@/tests/data/release_51b115a.json" with { type: "json" };
import third from "@/tests/data/release_1d0ddfc.json" with { type: "json" };
import first from "@/tests/data/release_960ad90.json" with { type: "json" };
import { startAppAt } from "@/tests/support/app.ts";
import { Player } from "@/tests/support/player.ts";
import { assertSame } from "@/tests/support/released.ts";
import { ROOT, runScript } from "@/tests/support/server.ts";

/**
 * The first release showed a fleet for a seat which nobody took, and its list
 * of rule sets has grown. A daily that was given up showed its fleet at once.
 * A cancelled game was won or lost, with a flag.
 */
function corrected(body) {
  return JSON.parse(
    JSON.stringify(body).replace(
      "skirmish, sea-battle.",
      "skirmish, sea-battle, little, custom.",
    ),
    (_, value) => {
      if (!value?.fleet?.map || !value.status) return value;
      const { cancelled, ...view } = value;
      const isUnjoined = view.rematch === "unjoined";
      if (cancelled || isUnjoined && view.resigned) view.status = "cancelled";
      if (isUnjoined || view.daily && view.resigned) {
        view.fleet = view.fleet.map((it) => ({ ...it, cells: undefined }));
        if (view.daily) view.proof = undefined;
      }
      return view;
    },
  );
}

/**
 * Opens every game in a released store, and repeats the requests whose answers
 * that release gave.
 */
async function assertPlaysOn(db, release) {
  const database = new DatabaseSync(db);
  database.exec("update kv set expiration_ms = -1");
  database.close();
  await using server = await startAppAt(release.writtenAt, {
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

for (
  const [name, release] of Object.entries({
    release_960ad90: first,
    format_2: second,
    release_1d0ddfc: third,
    release_51b115a: fourth,
  })
) {
  Deno.test(`${name}: the store opens and plays on, with that release's answers`, async () => {
    const folder = await Deno.makeTempDir();
    const db = join(folder, "games.db");
    await Deno.copyFile(join(ROOT, `tests/data/${name}.db`), db);
    await assertPlaysOn(db, release);
    await Deno.remove(folder, { recursive: true });
  });
}

for (
  const [name, release] of Object.entries({
    release_1d0ddfc: third,
    release_51b115a: fourth,
  })
) {
  Deno.test(`${name}: its backup restores and plays on, with that release's answers`, async () => {
    const folder = await Deno.makeTempDir();
    const [db, clock] = ["games.db", "clock"].map((name) => join(folder, name));
    await Deno.writeTextFile(
      clock,
      JSON.stringify({ time: release.writtenAt }),
    );
    const { code, stderr } = await runScript(
      [
        "--preload",
        "./tests/support/clock.ts",
        "scripts/backup.ts",
        "restore",
        `tests/data/${name}.jsonl`,
      ],
      { env: { BATTLESHIP_DB: db, CLOCK_FILE: clock } },
    );
    assert.equal(code, 0, stderr);
    await assertPlaysOn(db, release);
    await Deno.remove(folder, { recursive: true });
  });
}
