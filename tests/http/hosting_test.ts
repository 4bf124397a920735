// The recipes in docs/deploying.md, taken from the page itself.

import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { withDeadline } from "@/server/deadline.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { findProgram, needs } from "@/tests/support/needs.ts";
import { ROOT, startServer } from "@/tests/support/server.ts";

const GUIDE = Deno.readTextFileSync(join(ROOT, "docs/deploying.md"));

/** By path, each file that the guide gives in a block whose first line names it. */
const FILES = new Map(
  [...GUIDE.matchAll(/```\w*\n# (\/etc\/\S+)\n([^]*?)```/g)].map((
    [, path, text],
  ) => [path, text]),
);

/** Runs the guide's Caddyfile on loopback, with a certificate that Caddy signs itself. */
async function startCaddy(appUrl) {
  const folder = await Deno.makeTempDir();
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const url = `https://127.0.0.1:${listener.addr.port}`;
  listener.close();
  const options =
    "{\n admin off\n local_certs\n skip_install_trust\n auto_https disable_redirects\n}\n";
  const site = FILES.get("/etc/caddy/Caddyfile").replace(
    "example.org {",
    `${url} {\n bind 127.0.0.1`,
  ).replace("127.0.0.1:8000", new URL(appUrl).host);
  await Deno.writeTextFile(join(folder, "Caddyfile"), options + site);
  const caddy = new Deno.Command("caddy", {
    args: ["run"],
    cwd: folder,
    env: { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
    stdout: "null",
    stderr: "null",
  }).spawn();
  const clients = [];
  const fetchFrom = (localAddress) => {
    const caCerts = [
      Deno.readTextFileSync(
        join(folder, "caddy/pki/authorities/local/root.crt"),
      ),
    ];
    const client = Deno.createHttpClient({ caCerts, localAddress });
    clients.push(client);
    return (path, init) =>
      fetch(url + path, { redirect: "manual", ...init, client });
  };
  return {
    url,
    fetchFrom,
    async [Symbol.asyncDispose]() {
      for (const it of clients) it.close();
      caddy.kill("SIGKILL");
      await caddy.status;
      await Deno.remove(folder, { recursive: true });
    },
  };
}

needs("Caddy", findProgram("caddy"))(
  "behind Caddy, the cookie is secure, pages are compressed, streams flow and each visitor has their own limit",
  async () => {
    await using server = await startServer({
      BATTLESHIP_RATE_LIMIT: "1",
    });
    await using caddy = await startCaddy(server.url);
    await eventually(async () =>
      assert.equal(
        (await (await caddy.fetchFrom("127.0.0.1")("/healthz")).json()).status,
        "ok",
      )
    );
    const [one, other] = ["127.0.0.2", "127.0.0.3"].map(caddy.fetchFrom);

    // With a Range header, `fetch` leaves the body as it was sent.
    const front = await one("/", {
      headers: { "accept-encoding": "gzip", range: "bytes=0-" },
    });
    assert.match(
      gunzipSync(await front.bytes()).toString(),
      new RegExp(`og:url" content="${caddy.url}/"`),
    );
    assert.match(
      front.headers.get("set-cookie"),
      /^__Host-battleship=.*; Secure/,
    );
    const cookie = front.headers.get("set-cookie").split(";")[0];
    const post = (from, path, fields, headers) =>
      from(path, {
        method: "POST",
        body: new URLSearchParams(fields),
        headers: { accept: "application/json", origin: caddy.url, ...headers },
      });

    const { id, invite } =
      await (await post(one, "/games", { opponent: "friend" }, { cookie }))
        .json();
    const forged = await post(one, "/games", {}, {
      "x-forwarded-for": "192.0.2.1",
    });
    assert.equal((await forged.json()).error.code, "rate_limited");
    assert.equal(
      (await (await post(other, "/games", {})).json()).status,
      "playing",
    );

    const events = (await one(`/games/${id}/events`, { headers: { cookie } }))
      .body.pipeThrough(new TextDecoderStream()).getReader();
    const waitFor = async (text) => {
      while (!(await events.read()).value.includes(text));
    };
    await withDeadline(
      waitFor("data: free"),
      10_000,
      () => new Error("The stream is held back"),
    );
    await (await post(other, invite, {})).json();
    await withDeadline(
      waitFor("data: placing"),
      10_000,
      () => new Error("The stream is held back"),
    );
    await events.cancel();
  },
);

needs("systemd-analyze", findProgram("systemd-analyze"))(
  "systemd accepts the guide's units",
  async () => {
    const folder = await Deno.makeTempDir();
    const units = [...FILES].filter(([path]) =>
      path.startsWith("/etc/systemd/")
    ).map(([path, text]) => {
      const copy = join(folder, basename(path));
      Deno.writeTextFileSync(
        copy,
        text.replaceAll("/usr/local/bin/deno", Deno.execPath()),
      );
      return copy;
    });
    const { code, stderr } = await new Deno.Command("systemd-analyze", {
      args: ["verify", ...units],
    }).output();
    await Deno.remove(folder, { recursive: true });
    const complaints = new TextDecoder().decode(stderr).split("\n").filter((
      it,
    ) => it.includes("battleship"));
    assert.deepEqual([units.length, code, complaints], [3, 0, []]);
  },
);
