import assert from "node:assert/strict";
import { request } from "node:http";
import * as fc from "fast-check";
import { Player, storedText } from "@/tests/support/player.ts";
import { startServer, useServer } from "@/tests/support/server.ts";

// The tests come from loopback, where a proxy would be trusted by default.
const site = useServer({ BATTLESHIP_TRUST_PROXY: "0" });

/** A request that fetch would tidy up or refuse. The body is never ended. */
function raw(options, unfinishedBody) {
  return new Promise((resolve, reject) => {
    const sent = request(site.url, { agent: false, ...options }, (response) => {
      resolve(response);
      sent.destroy();
    }).on("error", reject);
    if (unfinishedBody) sent.write(unfinishedBody);
    else sent.end();
  });
}

Deno.test("another visitor's game is a 404 on every route", async () => {
  const [owner, other] = [new Player(site.url), new Player(site.url)];
  const { id } = await owner.start({ opponent: "friend" });
  await other.start();
  for (const action of ["", "/resign", "/review", "/events"]) {
    assert.equal(await other.refusal(`/games/${id}${action}`), "404 not_found");
  }
  for (
    const action of ["", "/resign", "/hint", "/fleet", "/rematch", "/leave"]
  ) {
    const fields = { target: "A1", action: "ready" };
    assert.equal(
      await other.refusal(`/games/${id}${action}`, fields),
      "404 not_found",
    );
  }
});

Deno.test("the store holds a hash of the cookie, never the cookie", async () => {
  const player = new Player(site.url);
  await player.start();
  const stored = await storedText(site.kv);
  assert.ok(stored.includes(player.id));
  assert.ok(!stored.includes(player.cookie.split("=")[1]));
});

Deno.test("a cross-site post is a 403, and the site's own is not", async () => {
  const player = new Player(site.url);
  for (
    const [headers, status] of [
      [{ "sec-fetch-site": "cross-site" }, 403],
      [{ "sec-fetch-site": "same-site" }, 403],
      [{ origin: "https://other.example" }, 403],
      [{ origin: "null" }, 403],
      [
        {
          origin: "https://other.example",
          "x-forwarded-host": "other.example",
        },
        403,
      ],
      [{ origin: site.url }, 303],
      [{ "sec-fetch-site": "same-origin" }, 303],
    ]
  ) {
    const answer = await player.send("/games", {}, headers);
    assert.equal(answer.status, status, JSON.stringify(headers));
  }
  assert.equal((await player.ok("/games")).games.length, 2);
});

Deno.test("a body over 4 KiB is a 413 before it has all been sent", async () => {
  const post = { method: "POST", path: "/games" };
  const declared = await raw(
    { ...post, headers: { "content-length": 1e6 } },
    "a",
  );
  const chunked = await raw(post, "a".repeat(4097));
  assert.deepEqual([declared.statusCode, chunked.statusCode], [413, 413]);
  const largest = await new Player(site.url).send("/games", {
    a: "a".repeat(4094),
  });
  assert.equal(largest.status, 303);
});

Deno.test("malformed paths and methods get a 4xx", async () => {
  for (
    const [method, path, status] of [
      ["GET", "/games/%E0%A4%A", 404],
      ["GET", "/join/%", 404],
      ["POST", "/games/%00/hint", 404],
      ["GET", `/games/${"a".repeat(3000)}`, 404],
      ["GET", `/join/${"a".repeat(3000)}`, 404],
      ["GET", "/../deno.json", 404],
      ["GET", "/record?before=%ff", 422],
      ["GET", "/games/x/hint", 405],
      ["POST", "/healthz", 405],
      ["DELETE", "/games/x", 405],
      ["PROPFIND", "/", 405],
      ["OPTIONS", "/", 405],
      ["HEAD", "/", 200],
    ]
  ) {
    assert.equal(
      (await raw({ method, path })).statusCode,
      status,
      `${method} ${path}`,
    );
  }
});

Deno.test("malformed bodies get a 4xx that names the cause", async () => {
  const file = new FormData();
  file.set("target", new Blob(["A1"]));
  const form = "application/x-www-form-urlencoded";
  for (
    const [body, type, code] of [
      ["{}", "application/json", "unsupported_body"],
      ["junk", "multipart/form-data; boundary=x", "malformed_request"],
      ["target=%ff%fe", form, "invalid_cell"],
      ["target=A1&target=A2", form, "invalid_field"],
      ["rules=__proto__", form, "invalid_field"],
      [file, undefined, "invalid_field"],
    ]
  ) {
    const headers = {
      accept: "application/json",
      ...type && { "content-type": type },
    };
    const response = await fetch(`${site.url}/games`, {
      method: "POST",
      body,
      headers,
    });
    assert.equal((await response.json()).error.code, code);
  }
});

Deno.test("a malformed cookie gets a new session, on an error page too", async () => {
  for (
    const cookie of [
      "battleship=",
      "battleship=%",
      `battleship=${"a".repeat(3000)}`,
      ";;=",
    ]
  ) {
    for (const [path, expected] of [["/", 200], ["/nowhere", 404]]) {
      const { status, headers } = await new Player(site.url).send(
        path,
        undefined,
        { cookie },
      );
      assert.equal(status, expected);
      assert.match(headers.get("set-cookie"), /^battleship=[\w-]{43};/);
    }
  }
});

Deno.test("no form, however odd, gets a 5xx or reaches a page as markup", async () => {
  const player = new Player(site.url);
  const paths = ["/games", "/daily"];
  for (const opponent of ["", "easy", "friend"]) {
    const { id, invite } = await player.start({ opponent });
    paths.push(
      ...["", "", "/fleet", "/hint", "/rematch", "/leave"].map((it) =>
        `/games/${id}${it}`
      ),
    );
    if (invite) paths.push(invite);
  }
  const name = fc.constantFrom(
    ..."target rules opponent turns action ship at cell direction via start hint"
      .split(" "),
  );
  const value = fc.oneof(
    fc.constantFrom(
      ..."A1 j10 classic easy streak place rotate carrier down typing placing"
        .split(" "),
    ),
    fc.constantFrom("", '"><xss>', "\r\nx: y", "constructor"),
    fc.string({ unit: "binary" }),
  );
  const header = fc.constantFrom({}, { accept: "application/json" }, {
    "battleship-update": "1",
  });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...paths),
      fc.array(fc.tuple(name, value), { maxLength: 5 }),
      header,
      async (path, fields, headers) => {
        const { status, text } = await player.send(path, fields, headers);
        assert.ok(status < 500, text);
        assert.ok(!text.includes("<xss"));
      },
    ),
    { seed: 6, numRuns: Number(Deno.env.get("FUZZ_RUNS") ?? 400) },
  );
  assert.equal(site.server.printed.stderr, "");
});

Deno.test("pages are private and strict, and plain HTTP is not upgraded", async () => {
  for (const path of ["/", "/record", "/nowhere"]) {
    const { headers, text } = await new Player(site.url).send(path);
    const policy = headers.get("content-security-policy");
    assert.match(policy, /default-src 'self'.*frame-ancestors 'none'/);
    assert.doesNotMatch(policy, /unsafe|upgrade-insecure/);
    assert.equal(headers.get("cache-control"), "private, no-store");
    assert.equal(headers.get("x-content-type-options"), "nosniff");
    assert.equal(headers.get("strict-transport-security"), null);
    assert.doesNotMatch(text, / style=/);
  }
});

Deno.test("pages, styles and scripts are gzipped, and assets are kept for good", async () => {
  const { text } = await new Player(site.url).send("/");
  const assets = [/\/site\.css\?v=\w+/, /\/[\w/]+\/game_status[\w-]*\.js/]
    .map((it) => text.match(it)[0]);
  for (const path of ["/", ...assets]) {
    const { headers } = await raw({
      path,
      headers: { "accept-encoding": "gzip" },
    });
    assert.equal(headers["content-encoding"], "gzip", path);
    assert.equal(/immutable/.test(headers["cache-control"]), path !== "/");
    assert.equal("set-cookie" in headers, path === "/");
  }
  const refused = await raw({ headers: { "accept-encoding": "gzip;q=0" } });
  assert.equal(refused.headers["content-encoding"], undefined);
});

for (const trust of ["0", "1"]) {
  Deno.test(`forwarded headers, with BATTLESHIP_TRUST_PROXY=${trust}`, async () => {
    await using server = await startServer({
      BATTLESHIP_RATE_LIMIT: "2",
      BATTLESHIP_TRUST_PROXY: trust,
    });
    const from = (address) =>
      new Player(server.url).send("/games", {}, {
        "x-forwarded-for": address,
        "x-forwarded-proto": "https",
      });
    const { headers } = await from("192.0.2.1");
    assert.equal(/Secure/.test(headers.get("set-cookie")), trust === "1");
    await from("192.0.2.1");
    const limited = await from("192.0.2.99, 192.0.2.1");
    assert.equal(limited.status, 429);
    assert.ok(Number(limited.headers.get("retry-after")) > 0);
    assert.equal((await from("192.0.2.2")).status, trust === "1" ? 303 : 429);
  });
}

Deno.test("the default limit lets a class of 100 start three games each", async () => {
  await using server = await startServer({ BATTLESHIP_RATE_LIMIT: "" });
  const views = await Promise.all(Array.from({ length: 100 }, async () => {
    const player = new Player(server.url);
    return [await player.start(), await player.start(), await player.start()];
  }));
  assert.equal(new Set(views.flat().map(({ id }) => id)).size, 300);
});
