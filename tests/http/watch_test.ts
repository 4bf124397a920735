import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { useApp } from "@/tests/support/app.ts";
import { openStream } from "@/tests/support/events.ts";
import { friendGame, peek, Player, water } from "@/tests/support/player.ts";

const site = useApp();
const stranger = () => new Player(site.url);
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

async function picture(path) {
  const response = await fetch(`${site.url}${path}/picture.png`);
  assert.equal(response.headers.get("content-type"), "image/png");
  return sha256(await response.bytes());
}

async function clear(player, id) {
  return player.fire(id, ...await peek(site.kv, id));
}

Deno.test("a link shows a game live, gives no power over it, and can be withdrawn", async () => {
  const { id, first, second } = await friendGame(site.url);
  const { watch } = await first.ok(`/games/${id}/share`, {});
  assert.equal((await first.ok(`/games/${id}/share`, {})).watch, watch);
  assert.equal((await second.ok(`/games/${id}`)).watch, undefined);
  const watcher = stranger();
  const { text } = await watcher.send(watch);
  assert.ok(!text.includes(id) && !text.includes("<form"));
  assert.match(
    text,
    new RegExp(`og:image" content="[^"]*${watch}/picture.png`),
  );
  assert.equal(
    await watcher.refusal(watch, { target: "A1" }),
    "405 method_not_allowed",
  );

  const before = await picture(watch);
  await using events = await openStream(watcher, `${watch}/events`);
  await events.next();
  await first.fire(id, "A1");
  await events.next();
  assert.equal(
    (await watcher.ok(watch)).sides.flatMap(({ shots }) => shots).length,
    1,
  );
  assert.notEqual(await picture(watch), before);

  await second.ok(`/games/${id}/share`, { withdraw: "yes" });
  await watcher.ok(watch);
  await first.ok(`/games/${id}/share`, { withdraw: "yes" });
  assert.equal(await events.next(), undefined);
  assert.equal(await watcher.refusal(watch), "404 not_found");
  assert.notEqual((await first.ok(`/games/${id}/share`, {})).watch, watch);
});

Deno.test("no replay gives away a daily's fleet, nor a challenge's while it is open", async () => {
  const [owner, pupil] = [stranger(), stranger()];
  const shared = async (player, { id }) => {
    await clear(player, id);
    return { id, ...await player.ok(`/games/${id}/share`, {}) };
  };
  const isSealed = async ({ watch }) => {
    const answers = await Promise.all(
      [watch, `${watch}?shot=9`, `${watch}/review?shot=9`].map((it) =>
        stranger().send(it)
      ),
    );
    const shows = [...answers, await stranger().json(watch)].map(({ text }) =>
      /"[A-J]\d+, (sunk|hit)|"cells"/.test(text)
    );
    assert.equal(new Set(shows).size, 1);
    return !shows[0];
  };
  const games = [
    await shared(owner, await owner.start()),
    await shared(owner, await owner.ok("/daily", {})),
  ];
  assert.deepEqual(await Promise.all(games.map(isSealed)), [false, true]);
  for (const [index, game] of games.entries()) {
    const { challenge } = await owner.ok(`/games/${game.id}/challenge`, {});
    const both = [game, await shared(pupil, await pupil.ok(challenge, {}))];
    assert.deepEqual(await Promise.all(both.map(isSealed)), [true, true]);
    assert.equal(await picture(game.watch), await picture(games[1].watch));
    await owner.ok(`${challenge}/manage`, {});
    assert.deepEqual(await Promise.all(both.map(isSealed)), [
      index === 1,
      index === 1,
    ]);
  }
});

Deno.test("the fingerprint comes with the first answer, or the daily's before it, and the proof hashes to it", async () => {
  for (const [path, action] of [["/", "/games"], ["/daily", "/daily"]]) {
    const player = stranger();
    const { text } = await player.send(path);
    const link = text.match(/href="([^"]*\/proof)"/)?.[1];
    const shown = link &&
      (await player.send(link)).text.match(/>([0-9a-f]{64})<\/code>/)[1];
    const start = text.match(/name="start" value="(\w+)"/)[1];
    const { id, commitment, proof } = await player.ok(action, {
      start,
      target: "A1",
    });
    assert.equal(shown, path === "/daily" ? commitment : undefined);
    assert.equal(proof, undefined);
    const end = await player.fire(
      id,
      ...(await peek(site.kv, id)).filter((it) => it !== "A1"),
    );
    assert.equal(sha256(end.proof), commitment);
    const ships = end.fleet.map(({ ship, cells }) =>
      `${ship} ${cells[0]}-${cells.at(-1)}`
    );
    assert.match(
      end.proof,
      new RegExp(`^${ships.join(", ")}, salt [0-9a-f]{32}$`),
    );
  }
  const dailies = await Promise.all(
    [1, 2].map(() => stranger().ok("/daily", {})),
  );
  assert.notEqual(dailies[0].commitment, dailies[1].commitment);
});

Deno.test("in a duel, each fleet has its fingerprint from the moment that it is ready", async () => {
  const [host, guest] = [stranger(), stranger()];
  const { id, invite } = await host.start({ opponent: "friend" });
  assert.equal((await guest.ok(invite, {})).commitment, undefined);
  assert.equal((await host.ready(id)).commitment, undefined);
  const { commitment, youStart } = await guest.ready(id);
  if (youStart) await guest.fire(id, (await water(site.kv, id, 0))[0]);
  assert.equal(
    sha256((await guest.ok(`/games/${id}/resign`, {})).proof),
    commitment,
  );
});

Deno.test("a game that gets an erased game's id gets neither its salt nor its fleet", async () => {
  const player = new Player(site.url);
  await player.send("/");
  const { cookie } = player;
  const games = [];
  for (let round = 0; round < 2; round++) {
    player.cookie = cookie;
    const { id } = await player.start({ key: "K", start: "S" });
    const { proof } = await player.ok(`/games/${id}/resign`, {});
    games.push([id, ...proof.split(", salt ")]);
    await player.ok("/record/erase", {});
  }
  assert.deepEqual(games[0].map((it, at) => it === games[1][at]), [
    true,
    false,
    false,
  ]);
});
