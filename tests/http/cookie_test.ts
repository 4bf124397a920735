import assert from "node:assert/strict";
import { useApp } from "@/tests/support/app.ts";
import { Player } from "@/tests/support/player.ts";

const site = useApp({ BATTLESHIP_TRUST_PROXY: "1" });
const HTTPS = { "x-forwarded-proto": "https" };

Deno.test("no request from another site that withholds the cookie is given a new one", async () => {
  const from = (dest) => ({
    "sec-fetch-site": "cross-site",
    "sec-fetch-dest": dest,
  });
  for (const path of ["/games", "/", "/a%20b", "/nowhere", "/record/erase"]) {
    for (
      const [fields, headers] of [
        [{}, from("document")],
        [{}, { origin: "https://other.example" }],
        [{}, { origin: "null" }],
        [undefined, from("image")],
        [undefined, from("iframe")],
      ]
    ) {
      const answer = await new Player(site.url).send(path, fields, headers);
      assert.equal(answer.headers.get("set-cookie"), null, path);
    }
  }
  const followed = await new Player(site.url).send(
    "/",
    undefined,
    from("document"),
  );
  assert.match(followed.headers.get("set-cookie"), /^battleship=/);
});

Deno.test("on https the cookie is __Host-, and the plain name still opens its games", async () => {
  const player = new Player(site.url);
  const { id } = await player.start();
  const plain = player.cookie;
  assert.equal(
    (await player.send(`/games/${id}`, undefined, HTTPS)).status,
    200,
  );
  const { headers } = await player.send("/games", {}, HTTPS);
  assert.equal(
    player.cookie,
    `__Host-${plain}`,
    "a new game renews the cookie",
  );
  assert.match(
    headers.get("set-cookie"),
    /Max-Age=34560000; Path=\/; HttpOnly; Secure/,
  );

  player.cookie = `battleship=${"a".repeat(43)}; __Host-${plain}`;
  assert.equal(
    (await player.send(`/games/${id}`, undefined, HTTPS)).status,
    200,
  );
});

Deno.test("on https a plain cookie with nothing stored is not adopted", async () => {
  const player = Object.assign(new Player(site.url), {
    cookie: `battleship=${"p".repeat(43)}`,
  });
  await player.send("/games", {}, HTTPS);
  assert.match(player.cookie, /^__Host-battleship=(?!p{43})/);
});
