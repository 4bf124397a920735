// What the owner of a site can see and do, and what search engines are told.

import assert from "node:assert/strict";
import { LANGUAGES, translatorIn } from "@/messages/languages.ts";
import { startApp, startAppAt, useApp } from "@/tests/support/app.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { clearGame, friendGame, Player } from "@/tests/support/player.ts";
import { startRemoteKv } from "@/tests/support/remote_kv.ts";
import { runScript } from "@/tests/support/server.ts";

const site = useApp({
  BATTLESHIP_CONTACT:
    "<b>Harbour Club</b>, club@example.org, https://example.org/contact.",
});
const task = (name, args, input) =>
  runScript([`scripts/${name}.ts`, ...args], {
    env: { BATTLESHIP_DB: site.server.db },
    input,
  });

/** The figures of the line of a report that begins with this word. */
function figures({ stdout }, head) {
  return stdout.match(new RegExp(`^${head} +([\\d ]+)$`, "m"))?.[1].split(/ +/)
    .map(Number);
}

Deno.test("status counts what was played in the last 30 days, once, and names nobody", async () => {
  const now = Date.now();
  await using server = await startAppAt(now - 30 * 86_400_000);
  using kv = await Deno.openKv(server.db);
  const player = new Player(server.url);
  await player.start({ target: "A1" });
  server.setClock(now);

  const { id } = await player.start({ key: "once" });
  await player.start({ key: "once" });
  await clearGame(kv, player, id);
  await player.start({ target: "A1" });
  await player.ready((await player.start({ opponent: "easy" })).id);
  const duel = await friendGame(server.url);
  await duel.guest.ok(`/games/${duel.id}/resign`, {});
  // An invitation that nobody takes is no game.
  await player.ok(
    `/games/${(await player.start({ opponent: "friend" })).id}/resign`,
    {},
  );
  for (const _ of [1, 2]) await player.ok("/puzzles/1", { show: "yes" });
  const { room } = await player.ok("/rooms", {});
  await duel.guest.ok(room, { name: "Zelda" });
  await player.ok(`${room}/start`, {});
  await duel.guest.ok(room);

  const report = await runScript(["scripts/status.ts"], {
    env: { BATTLESHIP_DB: server.db },
  });
  assert.deepEqual(
    ["30 days", "solo", "computer", "friend", "room"].map((it) =>
      figures(report, it)
    ),
    [[5, 2, 1, 1, 1], [2, 1], [1, 0], [1, 1], [1, 0]],
  );
  // Nothing was played before today, or before yesterday if midnight has just passed.
  assert.ok([1, 2].includes(report.stdout.match(/^\d{4}-\d\d-\d\d /gm).length));
  assert.match(report.stdout, /^Store: \d+\.\d+ MB in .*games\.db/m);
  const counts = await Array.fromAsync(kv.list({ prefix: ["count"] }));
  for (const { key, value } of counts) {
    assert.match(key.join(" "), /^count \d+ [a-z ]+$/);
    assert.ok(value instanceof Deno.KvU64);
  }
});

Deno.test("status reads a remote store, and refuses a file that is not there", async () => {
  using remote = startRemoteKv();
  await using server = await startApp(remote.env);
  await new Player(server.url).start({ target: "A1" });
  const report = await runScript(["scripts/status.ts"], { env: remote.env });
  assert.deepEqual(figures(report, "solo"), [1, 0]);
  assert.match(report.stdout, /^Store: about .* MB in [1-9]\d* keys/m);

  const missing = await runScript(["scripts/status.ts"], {
    env: { BATTLESHIP_DB: `${site.server.db}.typo` },
  });
  assert.deepEqual([missing.code, /no store at .*typo/.test(missing.stderr)], [
    1,
    true,
  ]);
});

Deno.test("remove shows a challenge, a room or a shared game, asks, and takes only that down", async () => {
  const [host, guest] = [new Player(site.url), new Player(site.url)];
  const { id } = await host.start();
  await clearGame(site.kv, host, id);
  const { watch } = await host.ok(`/games/${id}/share`, {});
  const { challenge } = await host.ok(`/games/${id}/challenge`, {});
  const attempt = await guest.ok(challenge, { name: "Rude\u001b[2J" });
  await clearGame(site.kv, guest, attempt.id);
  const { room } = await host.ok("/rooms", {});
  await guest.ok(room, { name: "Ruder" });
  const statuses = () =>
    Promise.all(
      [challenge, room, watch].map(async (it) => (await guest.json(it)).status),
    );

  for (const input of ["n\n", ""]) {
    const kept = await task("remove", [site.url + challenge], input);
    assert.equal(kept.code, 1);
    assert.ok(kept.stdout.includes("Rude") && !kept.stdout.includes("\u001b"));
  }
  assert.deepEqual(await statuses(), [200, 200, 200]);

  assert.equal(
    (await task("remove", [`${site.url}${challenge}?after=1`], "y\n")).code,
    0,
  );
  assert.deepEqual(await statuses(), [404, 200, 200]);
  assert.match(
    (await task("remove", [room.slice(-6).toLowerCase(), "--yes"])).stdout,
    /"Ruder"[^]*Removed/,
  );
  assert.deepEqual(await statuses(), [404, 404, 200]);
  await task("remove", ["--yes", `${watch}/review`]);
  await eventually(async () =>
    assert.deepEqual(await statuses(), [404, 404, 404])
  );
  assert.equal(
    await host.refusal(`/games/${id}/challenge`, {}),
    "409 no_challenge",
  );
  assert.equal((await host.ok(`/games/${id}`)).status, "won");
  assert.equal((await guest.ok(`/games/${attempt.id}`)).status, "won");

  for (
    const [link, cause] of [[room, /nothing is at/], [watch, /nothing is at/], [
      "/help",
      /not a link to a challenge/,
    ]]
  ) {
    const { code, stderr } = await task("remove", [link, "--yes"]);
    assert.equal(code, 1);
    assert.match(stderr, cause);
  }
});

Deno.test("remove cancels an invitation, and withdraws both sides' links to a duel", async () => {
  const { id, host, guest } = await friendGame(site.url);
  const links = [];
  for (const it of [host, guest]) {
    links.push((await it.ok(`/games/${id}/share`, {})).watch);
  }
  const { invite } = await host.start({ opponent: "friend" });
  for (const link of [links[0], invite]) await task("remove", [link, "--yes"]);
  for (const path of [...links, invite]) {
    await eventually(async () =>
      assert.equal(await guest.refusal(path), "404 not_found")
    );
  }
});

Deno.test("/about gives the contact as text with links, and pages with others' names lead to it", async () => {
  const { id, host, guest } = await friendGame(site.url);
  const { text } = await host.send("/about");
  assert.match(text, /&lt;b(>|&gt;)Harbour Club/);
  assert.match(
    text,
    /href="mailto:club@example.org"[^]*href="https:\/\/example.org\/contact"/,
  );
  assert.match(text, /400 days[^]*180 days[^]*room for 30/);

  const { watch } = await host.ok(`/games/${id}/share`, {});
  const { room } = await host.ok("/rooms", {});
  await guest.ok(room, { name: "Bo" });
  const draft = await host.start({ opponent: "challengers" });
  const { challenge } = await host.ok(`/games/${draft.id}/challenge`, {});
  const { invite } = await host.start({ opponent: "friend" });
  for (
    const path of [`/games/${id}`, watch, room, challenge, invite, "/friends"]
  ) {
    assert.match((await guest.send(path)).text, /href="\/about"/, path);
  }
  for (
    const path of [
      `/games/${id}`,
      watch,
      room,
      challenge,
      invite,
      "/friends",
      "/record",
      "/nowhere",
    ]
  ) {
    assert.equal(
      (await guest.send(path)).headers.get("x-robots-tag"),
      "noindex",
      path,
    );
  }
});

Deno.test("every address in the sitemap is a page to index, in the language that it names", async () => {
  const robots = await (await fetch(`${site.url}/robots.txt`)).text();
  const sitemap = await (await fetch(robots.match(/^Sitemap: (.*)/m)[1]))
    .text();
  const barred = [...robots.matchAll(/^Disallow: (.*)/gm)].map(([, path]) =>
    site.url + path
  );
  const addresses = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, it]) =>
    it
  );
  assert.equal(addresses.length, 10 * (LANGUAGES.length + 1));
  for (const address of addresses) {
    const response = await fetch(address, { redirect: "manual" });
    const text = await response.text();
    const { language } = translatorIn(
      new URL(address).searchParams.get("lang") ?? "en",
    );
    assert.deepEqual([response.status, response.headers.get("x-robots-tag")], [
      200,
      null,
    ], address);
    assert.ok(!barred.some((it) => address.startsWith(it)), address);
    assert.ok(
      text.includes(`<html lang="${language}"`) &&
        text.includes(`rel="canonical" href="${address}"`),
      address,
    );
    assert.equal(text.match(/hreflang=/g).length, LANGUAGES.length + 1);
  }
  assert.match(
    (await new Player(site.url).send("/")).text,
    /<title>Battleship online/,
  );
});

Deno.test("a language's address is remembered, but another site cannot use it to replace a cookie", async () => {
  const cookiesAfter = async (headers) =>
    (await new Player(site.url).send("/?lang=de", undefined, headers)).headers
      .getSetCookie().join();
  assert.match(await cookiesAfter({}), /battleship-language=de/);
  assert.equal(
    await cookiesAfter({
      "sec-fetch-site": "cross-site",
      "sec-fetch-dest": "image",
    }),
    "",
  );
  const { text } = await new Player(site.url).send("/language", undefined, {
    referer: `${site.url}/help?lang=de`,
  });
  assert.match(text, /name="back" value="\/help"/);
});
