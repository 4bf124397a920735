import assert from "node:assert/strict";
import { useApp } from "@/tests/support/app.ts";
import { friendGame, Player, statusIn } from "@/tests/support/player.ts";

const site = useApp();

async function finished() {
  const game = await friendGame(site.url);
  await game.host.ok(`/games/${game.id}/resign`, {});
  return { ...game, path: `/games/${game.id}` };
}

/** Posts as a page does, and gives the page that it leads to. */
async function press(player, path, fields) {
  const { status, headers } = await player.send(path, {
    key: "~page-1",
    ...fields,
  });
  assert.equal(status, 303);
  return {
    ...await player.send(headers.get("location")),
    path: headers.get("location"),
  };
}

Deno.test("withdrawing a rematch that was just accepted says so", async () => {
  const { host, guest, path } = await finished();
  await host.ok(`${path}/rematch`, {});
  const next = await guest.ok(`${path}/rematch`, {});
  const { text } = await press(host, `${path}/leave`);
  assert.match(statusIn(text), /already accepted/);
  assert.ok(text.includes(`/games/${next.id}`));
  assert.equal((await host.ok(`${path}/leave`, {})).rematchId, next.id);
});

Deno.test("Yes after No is a new offer", async () => {
  const { id, host, guest, path } = await finished();
  await host.ok(`${path}/rematch`, {});
  await guest.ok(`${path}/leave`, {});
  const view = await guest.ok(`${path}/rematch`, {});
  assert.deepEqual([view.id, view.rematch], [id, "offered"]);
  assert.equal((await host.ok(path)).rematch, "asked");
  assert.notEqual((await host.ok(`${path}/rematch`, {})).id, id);
});

Deno.test("a cancellation confirmed after the battle began is asked again", async () => {
  const [host, guest] = [new Player(site.url), new Player(site.url)];
  const { id, invite } = await host.start({ opponent: "friend" });
  const path = `/games/${id}/resign`;
  await host.ready(id);
  const stale = await host.formOn(path, "resign");
  await guest.ok(invite, {});
  await guest.ready(id);
  assert.match(
    (await press(host, path, stale)).text,
    /battle has begun.*You lose/,
  );
  assert.equal((await host.ok(`/games/${id}`)).status, "playing");
  await press(host, path, await host.formOn(path, "resign"));
  assert.equal((await host.ok(`/games/${id}`)).status, "lost");
});

Deno.test("a rematch from an old duel whose rematch is over is a new game", async () => {
  const player = new Player(site.url);
  const ids = [(await player.start({ opponent: "easy" })).id];
  for (let round = 0; round < 3; round++) {
    await player.ok(`/games/${ids.at(-1)}/resign`, {});
    ids.push((await player.ok(`/games/${ids[0]}/rematch`, {})).id);
  }
  assert.equal(new Set(ids).size, 4);
});

Deno.test("resigning while placing cancels, in lists and totals, and an empty seat has no fleet", async () => {
  const [host, guest] = [new Player(site.url), new Player(site.url)];
  const { id, invite } = await host.start({ opponent: "friend" });
  await guest.ok(invite, {});
  await guest.ok(`/games/${id}/resign`, {});
  for (const player of [host, guest]) {
    const { games, totals } = await player.ok("/record");
    assert.deepEqual([games[0].view.status, totals.played], ["cancelled", 0]);
    assert.match((await player.send("/record")).text, /cancelled the game/);
  }
  const unjoined = await host.start({ opponent: "friend" });
  const { fleet } = await host.ok(`/games/${unjoined.id}/resign`, {});
  assert.ok(fleet.every(({ cells }) => !cells));
});

Deno.test("a refused form leads back to its page, with words that only that player is shown", async () => {
  const player = new Player(site.url);
  const { id } = await player.start({ opponent: "easy" });
  const refused = await press(player, `/games/${id}/fleet`, {
    via: "placing",
    action: "place",
    ship: "carrier",
    at: "K1",
  });
  assert.match(statusIn(refused.text), /no row K/);
  assert.match(refused.text, /<s [^>]*>K1</);
  assert.doesNotMatch(
    statusIn(
      (await player.send(refused.path.replace("no+row", "my+row"))).text,
    ),
    /row K/,
  );
  const front = await press(player, "/games", {
    rules: "skirmish",
    target: "Z1",
  });
  assert.match(statusIn(front.text), /no row Z. Use A1 to H8/);
  assert.doesNotMatch(
    statusIn((await new Player(site.url).send(front.path)).text),
    /row Z/,
  );
  const opened = await player.send(`/games/${id}/fleet`, undefined, {
    accept: "text/html",
  });
  assert.equal(opened.headers.get("location"), `/games/${id}`);
});

Deno.test("automatic refresh goes on after the end, until a rematch is offered", async () => {
  const { host, guest, path } = await finished();
  const look = () => host.send(`${path}?refresh=on`);
  assert.ok((await look()).headers.has("refresh"));
  await guest.ok(`${path}/rematch`, {});
  const { headers, text } = await look();
  assert.ok(!headers.has("refresh"));
  assert.match(statusIn(text), /offers a rematch/);
});

Deno.test("the front page shows the game last played", async () => {
  const player = new Player(site.url);
  const [first, second] = [await player.start(), await player.start()];
  for (
    const [{ id }, target] of [[first, "A1"], [second, "A1"], [first, "A2"]]
  ) {
    await player.fire(id, target);
    assert.equal((await player.ok("/")).id, id);
  }
});

Deno.test("addresses and headers are read as people and programs give them", async () => {
  const [host, friend] = [new Player(site.url), new Player(site.url)];
  const { id, invite } = await host.start({ opponent: "friend" });
  for (
    const [path, leadsTo] of [
      ["/daily.", "/daily"],
      ["/daily/", "/daily"],
      ...[")", ",", ").", "%22", "。"].map((mark) => [invite + mark, invite]),
      [`/games/${id}`, invite],
      ["//other.example.", null],
    ]
  ) {
    assert.equal(
      (await friend.send(path)).headers.get("location"),
      leadsTo,
      path,
    );
  }
  await friend.ok(invite, {});
  assert.match(
    statusIn((await new Player(site.url).send(`/games/${id}`)).text),
    /ask them for an invitation/,
  );
  assert.equal((await friend.ok("/?rules=Classic")).rules, "classic");
  assert.equal((await friend.ok("/?rules=Sea+Battle")).rules, "sea-battle");
  for (
    const [accept, type] of [
      ["application/json;q=0, text/html", "text/html"],
      ["application/json;q=0.5, text/html", "text/html"],
      ["text/html;q=0.1, application/json", "application/json"],
      ["application/json, text/plain, */*", "application/json"],
      ["*/*", "text/html"],
    ]
  ) {
    const { headers } = await friend.send("/", undefined, { accept });
    assert.equal(headers.get("content-type").split(";")[0], type, accept);
  }
});
