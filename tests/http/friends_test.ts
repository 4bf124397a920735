import assert from "node:assert/strict";
import { startApp, startAppAt, useApp } from "@/tests/support/app.ts";
import {
  friendGame,
  linkDevice,
  Player,
  storedText,
} from "@/tests/support/player.ts";

const site = useApp();
const friendsOf = async (player) => (await player.ok("/friends")).friends;
const scores = async (player) =>
  (await friendsOf(player)).map(({ name, won, lost }) =>
    `${name} ${won}-${lost}`
  );

async function twoFriends() {
  const [ann, ben] = [new Player(site.url), new Player(site.url)];
  await ann.ok("/record/name", { name: "Ann" });
  const { id, invite } = await ann.start({ opponent: "friend" });
  await ben.ok(invite, { name: "Ben" });
  for (const it of [ann, ben]) await it.ready(id);
  await ben.ok(`/games/${id}/resign`, {});
  return {
    ann,
    ben,
    played: id,
    toBen: { opponent: "friend", friend: (await friendsOf(ann))[0].id },
  };
}

Deno.test("a link makes friends, with a score; the next game needs no link, waits for them, and can be declined", async () => {
  const { ann, ben, toBen } = await twoFriends();
  assert.deepEqual([await scores(ann), await scores(ben)], [["Ben 1-0"], [
    "Ann 0-1",
  ]]);
  const next = await ann.start(toBen);
  assert.deepEqual([
    next.invite,
    next.opponentName,
    (await friendsOf(ben))[0].game,
  ], [undefined, "Ben", next.id]);
  assert.match(
    (await ben.send("/")).text,
    new RegExp(`/games/${next.id}.*vs Ann`),
  );
  await ben.ok(
    `/games/${next.id}/resign`,
    await ben.formOn(`/games/${next.id}`, "/resign"),
  );
  assert.equal((await ann.ok(`/games/${next.id}`)).status, "cancelled");
  assert.deepEqual([await scores(ann), (await friendsOf(ann))[0].game], [[
    "Ben 1-0",
  ], undefined]);
});

Deno.test("an id works only for its player, and three invitations can wait", async () => {
  const { ann, ben, toBen } = await twoFriends();
  for (const other of [ben, new Player(site.url)]) {
    assert.equal(await other.refusal("/games", toBen), "404 not_found");
    assert.equal(
      await other.refusal(`/friends/${toBen.friend}/remove`, {}),
      "404 not_found",
    );
  }
  const ids = [];
  for (const key of "aabc") ids.push((await ann.start({ ...toBen, key })).id);
  assert.equal(new Set(ids).size, 3);
  assert.equal(await ann.refusal("/games", toBen), "409 too_many_games");
  await ben.ready(ids[0]);
  await ann.start(toBen);
});

Deno.test("removing is mutual, and a rematch does not undo it", async () => {
  const { ann, ben, played, toBen } = await twoFriends();
  await ben.ok(`/friends/${(await friendsOf(ben))[0].id}/remove`, {});
  for (const it of [ann, ben]) {
    assert.equal(
      await it.refusal(`/games/${played}/rematch`, {}),
      "409 no_rematch",
    );
  }
  assert.deepEqual([await scores(ann), await scores(ben)], [[], []]);
  assert.equal(await ann.refusal("/games", toBen), "404 not_found");
});

Deno.test("two devices' scores with one friend add up, and erasing takes a player off every list", async () => {
  const { ann, ben } = await twoFriends();
  const phone = new Player(site.url);
  const { id, invite } = await ben.start({ opponent: "friend" });
  await phone.ok(invite, {});
  for (const it of [ben, phone]) await it.ready(id);
  await phone.ok(`/games/${id}/resign`, {});
  await linkDevice(ann, phone);
  assert.deepEqual([await scores(phone), await scores(ben)], [["Ben 1-1"], [
    "Ann 1-1",
  ]]);
  await ben.start({ opponent: "friend", friend: (await friendsOf(ben))[0].id });
  await phone.ok("/record/erase", {});
  assert.deepEqual(await scores(ben), []);
});

Deno.test("an empty name on a stale form keeps one that was chosen meanwhile", async () => {
  const host = new Player(site.url);
  const form = await host.formOn("/games?with=friend");
  await host.ok("/record/name", { name: "Ann" });
  assert.equal((await host.send("/games", { ...form, name: "" })).status, 303);
  assert.equal((await host.ok("/record/download")).name, "Ann");
});

Deno.test("a recovery code is stored hashed, forgives its typing, and is replaced by the next", async () => {
  const { ann } = await twoFriends();
  const { code: old } = await ann.ok("/recovery", {});
  const { code } = await ann.ok("/recovery", {});
  const stored = await storedText(site.kv);
  assert.ok(
    !stored.includes(code) && !stored.includes(code.replaceAll("-", "")),
  );
  const browser = new Player(site.url);
  const { id } = await browser.start();
  assert.equal(
    await browser.refusal("/recover", { code: old }),
    "404 not_found",
  );
  assert.equal(
    await browser.refusal("/recover", { code: code.slice(1) }),
    "422 invalid_field",
  );
  await browser.ok("/recover", {
    code: ` ${code.toLowerCase().replaceAll("-", " ")}.`,
  });
  assert.deepEqual(await scores(browser), ["Ben 1-0"]);
  assert.equal((await ann.ok(`/games/${id}`)).id, id);
  for (let cleared = 0; cleared < 18; cleared++) {
    await new Player(site.url).ok("/recover", { code });
  }
  // With no room left, the oldest devices give way, as many as are coming.
  const [phone, tablet] = [new Player(site.url), new Player(site.url)];
  await linkDevice(phone, tablet);
  await phone.ok("/recover", { code });
  assert.deepEqual(await Promise.all([ann, browser, tablet].map(scores)), [
    [],
    [],
    ["Ben 1-0"],
  ]);
});

Deno.test("a code is shown for a quarter of an hour, and an old form cannot bring back one that was replaced", async () => {
  await using server = await startAppAt(Date.now());
  const ann = new Player(server.url);
  const codes = [];
  for (const key of "aaba") {
    codes.push((await ann.ok("/recovery", { key })).code);
  }
  assert.deepEqual(codes.map((it) => codes.indexOf(it)), [0, 0, 2, 3]);
  const isShown = async () =>
    (await ann.send("/recovery?made")).text.includes(codes[3].slice(0, 6));
  assert.equal(await isShown(), true);
  server.setClock(Date.now() + 16 * 60_000);
  assert.equal(await isShown(), false);
});

Deno.test("an invitation's quick clock waits for the guest to accept, and then for the host to come back", async () => {
  const { ann, ben, toBen } = await twoFriends();
  const { id } = await ann.start({ ...toBen, clock: 30 });
  const deadlineFor = async (player) =>
    (await player.ok(`/games/${id}`)).deadline;
  await ann.ready(id);
  assert.equal(await deadlineFor(ben), undefined);
  await ben.ready(id);
  assert.equal(await deadlineFor(ben), undefined);
  assert.ok(await deadlineFor(ann));
});

Deno.test("two who both press Play get one game, which removing cancels", async () => {
  const { ann, ben, toBen } = await twoFriends();
  const play = await ben.formOn("/friends");
  const { id } = await ann.start(toBen);
  assert.equal(
    (await ben.send("/games", play)).headers.get("location"),
    `/games/${id}`,
  );
  await ben.ok(`/friends/${play.friend}/remove`, {});
  assert.equal((await ann.ok(`/games/${id}`)).status, "cancelled");
});

Deno.test("linking to a player who skipped the name keeps the name that was chosen", async () => {
  const [named, skipper] = [new Player(site.url), new Player(site.url)];
  await named.ok("/record/name", { name: "Bea" });
  await skipper.ok("/record/name", { name: "" });
  await linkDevice(skipper, named);
  assert.equal((await skipper.ok("/record/download")).name, "Bea");
});

Deno.test("an address can try twenty recovery codes in ten minutes", async () => {
  await using server = await startApp({ BATTLESHIP_RATE_LIMIT: "600" });
  const answers = [];
  for (let tries = 0; tries < 21; tries++) {
    answers.push(
      await new Player(server.url).refusal("/recover", {
        code: "B".repeat(20),
      }),
    );
  }
  assert.deepEqual(answers.slice(-2), ["404 not_found", "429 rate_limited"]);
});

Deno.test("removing a friend withdraws an offer of a rematch that has been seen but not answered", async () => {
  const { id, host, guest } = await friendGame(site.url);
  await host.ok(`/games/${id}/resign`, {});
  await host.ok(`/games/${id}/rematch`, {});
  await guest.send(`/games/${id}`);
  await host.ok(`/friends/${(await friendsOf(host))[0].id}/remove`, {});
  assert.equal((await guest.ok(`/games/${id}`)).rematch, "left");
});
