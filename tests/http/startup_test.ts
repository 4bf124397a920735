import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join, relative } from "node:path";
import { extract } from "tar";
import { Player } from "@/tests/support/player.ts";
import {
  launch,
  ROOT,
  startServer,
  useServer,
} from "@/tests/support/server.ts";

const site = useServer();

/** For tasks that build anew, which would upset the servers of other tests. */
function copyOfProject() {
  const path = Deno.makeTempDirSync();
  cpSync(ROOT, path, {
    recursive: true,
    filter: (it) =>
      !/^(\.git|node_modules|data|dist)$/.test(relative(ROOT, it)),
  });
  return {
    path,
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

Deno.test("a bad setting, a busy port or a missing database is one line", async () => {
  for (
    const [env, message] of [
      [{ PORT: "80a" }, /PORT must be a whole number .* not "80a"/],
      [{ BATTLESHIP_RATE_LIMIT: "-1" }, /BATTLESHIP_RATE_LIMIT/],
      [{ BATTLESHIP_BIND: "a b" }, /BATTLESHIP_BIND/],
      [{ BATTLESHIP_TRUST_PROXY: "maybe" }, /BATTLESHIP_TRUST_PROXY/],
      [{ BATTLESHIP_SERVER: "express" }, /BATTLESHIP_SERVER/],
      [{ BATTLESHIP_DB: join(site.server.db, "inside.db") }, /BATTLESHIP_DB/],
      [{ PORT: new URL(site.url).port }, /already in use/],
      [
        { DENO_DEPLOY: "true", BATTLESHIP_DB: "" },
        /no KV database is attached/,
      ],
    ]
  ) {
    const { exited, printed } = launch({
      BATTLESHIP_DB: site.server.db,
      ...env,
    });
    assert.equal((await exited).code, 1);
    assert.match(printed.stderr, /^Cannot start: .*\n$/);
    assert.match(printed.stderr, message);
  }
});

Deno.test("an uncaught error in the server prints its message", async () => {
  using project = copyOfProject();
  const file = join(project.path, "messages/de.ts");
  Deno.writeTextFileSync(file, "const = ;", {
    append: true,
  });
  const { exited, printed } = launch({
    BATTLESHIP_DB: site.server.db,
    BATTLESHIP_SERVER: "standalone",
  }, { cwd: project.path });
  assert.equal((await exited).code, 1);
  assert.match(printed.stderr, /messages\/de\.ts/);
});

Deno.test("on Deno Deploy the site counts as https", async () => {
  await using server = await startServer({ DENO_DEPLOY: "true" });
  const { headers, text } = await new Player(server.url).send("/");
  assert.match(headers.get("set-cookie"), /; Secure/);
  assert.match(text, /og:image" content="https:/);
});

Deno.test("the server does not outlive a launcher that is killed", async () => {
  await using server = await startServer();
  await server.halt("SIGKILL");
  await assert.rejects(fetch(server.url));
});

Deno.test("the packed archive runs elsewhere, with an empty cache and no registry", async () => {
  using project = copyOfProject();
  const folder = await Deno.makeTempDir();
  try {
    const file = join(folder, "battleship.tar.gz");
    const { code } = await launch({}, {
      cwd: project.path,
      args: ["task", "-q", "pack", file],
    }).exited;
    assert.equal(code, 0);
    await extract({ file, cwd: folder });
    await using server = await startServer(
      {
        // The archive must find out for itself which server it can run.
        BATTLESHIP_SERVER: "",
        DENO_DIR: join(folder, "cache"),
        NPM_CONFIG_REGISTRY: `${site.url}/none/`,
      },
      { cwd: join(folder, "battleship"), args: ["task", "start"] },
    );
    const player = new Player(server.url);
    const { id } = await player.start();
    assert.equal(
      (await player.ok(`/games/${id}/hint`, {})).hint.layouts,
      30_093_975_536,
    );
    const script = (await player.send("/")).text.match(/src="(\/js\/.*?)"/)[1];
    assert.equal((await player.send(script)).status, 200);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
});

Deno.test("the development server stops on Ctrl+C", async () => {
  using project = copyOfProject();
  const args = ["run", "-A", "scripts/launch.ts", "dev"];
  const { child, listening, exited } = launch({
    BATTLESHIP_DB: site.server.db,
    BATTLESHIP_SERVER: "standalone",
  }, { args, cwd: project.path });
  const { url } = await listening;
  assert.equal((await new Player(url).send("/")).status, 200);
  child.kill("SIGINT");
  assert.equal((await exited).code, 0);
  await assert.rejects(fetch(url));
});
