// One request cannot stop the server.

import assert from "node:assert/strict";
import { useApp } from "@/tests/support/app.ts";
import { Player } from "@/tests/support/player.ts";

const site = useApp();

const addressOf = (length, start = "/?rules=") =>
  start.padEnd(length - 1, ",") + "x";

Deno.test("an address of 4 KiB is read, and a longer one is a 414 that says why", async () => {
  const player = new Player(site.url);
  assert.equal(await player.refusal(addressOf(4096)), "422 invalid_field");
  for (
    const path of [
      addressOf(4097),
      addressOf(60_000, "/odds?miss="),
      addressOf(5000, "/games/"),
    ]
  ) {
    assert.equal(await player.refusal(path), "414 address_too_long");
  }
  const page = await player.send(addressOf(4097), undefined, {
    "accept-language": "de",
  });
  assert.equal(page.status, 414);
  assert.match(page.text, /länger als 4 KiB/);
});

Deno.test("a refused form leads back to an address that is short enough", async () => {
  const player = new Player(site.url);
  await player.send("/");
  const { headers } = await player.send("/games", {
    key: "~page-1",
    opponent: "friend",
    name: "語".repeat(420),
  });
  const { status, text } = await player.send(headers.get("location"));
  assert.equal(status, 200);
  assert.match(text, /20 characters/);
});
