import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { useApp } from "@/tests/support/app.ts";
import {
  KNOWN_FLEET,
  peek,
  plant,
  Player,
  statusIn,
  water,
} from "@/tests/support/player.ts";

const site = useApp();

async function knownGame(fleet = KNOWN_FLEET) {
  const player = new Player(site.url);
  const { id } = await player.start();
  await plant(site.kv, id, fleet);
  return { player, id, path: `/games/${id}` };
}

const everything = () => Array.fromAsync(site.kv.list({ prefix: [] }));

Deno.test("the front page is a board ready to fire at, and writes nothing", async () => {
  const before = await everything();
  const player = new Player(site.url);
  for (
    const [path, cells] of [["/", 100], ["/?rules=skirmish", 64], [
      "/daily",
      100,
    ]]
  ) {
    const { status, text } = await player.send(path);
    assert.equal(status, 200);
    assert.equal(
      text.match(/<button type="submit" name="target"/g).length,
      cells,
    );
  }
  assert.equal((await player.ok("/")).id, null);
  assert.deepEqual(await everything(), before);
});

Deno.test("a first post gets a cookie, a game and its shot", async () => {
  const player = new Player(site.url);
  const { status, headers } = await player.send("/games", {
    rules: "skirmish",
    target: "c3",
  });
  assert.equal(status, 303);
  assert.match(headers.get("set-cookie"), /HttpOnly; SameSite=Lax$/);
  const view = await player.ok(headers.get("location"));
  assert.deepEqual([view.size, view.guesses, view.shots[0].cell], [8, 1, "C3"]);
  assert.equal((await player.ok("/")).id, view.id);
  assert.equal((await player.json("/games", { rules: "classic" })).status, 201);
});

Deno.test("the JSON view has the documented shape", async () => {
  const { player, id } = await knownGame();
  const { commitment, ...view } = await player.fire(id, "C5", "D9", "E9");
  assert.match(commitment, /^[0-9a-f]{64}$/);
  assert.deepEqual(view, {
    id,
    rules: "classic",
    size: 10,
    status: "playing",
    guesses: 3,
    shots: [
      { cell: "C5", result: "miss" },
      { cell: "D9", result: "hit" },
      { cell: "E9", result: "sunk", ship: "destroyer", cells: ["D9", "E9"] },
    ],
    fleet: [
      { ship: "carrier", length: 5, sunk: false },
      { ship: "battleship", length: 4, sunk: false },
      { ship: "cruiser", length: 3, sunk: false },
      { ship: "submarine", length: 3, sunk: false },
      { ship: "destroyer", length: 2, sunk: true, cells: ["D9", "E9"] },
    ],
  });
});

Deno.test("a repeated shot says so and costs nothing", async () => {
  const { player, id, path } = await knownGame();
  await player.fire(id, "A1");
  const { status, text } = await player.send(path, { target: "a1" });
  assert.deepEqual([status, statusIn(text)], [409, "A1 was already a hit."]);
  assert.equal((await player.ok(path)).guesses, 1);
});

Deno.test("a shot sent twice at once counts once, even the one that starts a game", async () => {
  const { player, path } = await knownGame();
  for (const [to, fields] of [[path, {}], ["/games", { start: "key" }]]) {
    const send = () => player.json(to, { target: "E5", ...fields });
    const [first, second] = (await Promise.all([send(), send()])).sort((a, b) =>
      a.status - b.status
    );
    assert.equal(second.body.error.code, "already_fired");
    assert.equal((await player.ok(`/games/${first.body.id}`)).guesses, 1);
  }
  assert.equal((await player.ok("/games")).games.length, 2);
});

Deno.test("unreadable input names the cause, keeps the text and costs no guess", async () => {
  const { player, path } = await knownGame();
  for (
    const [target, cause] of Object.entries({
      a: "A needs a column number.",
      "": "No cell was given.",
      K1: "There is no row K.",
      A0: "There is no column 0.",
      A11: "There is no column 11.",
      "A1 A2": "That is more than one cell.",
      '"><b>': "A cell is one letter and one number.",
    })
  ) {
    for (const to of [path, "/games", "/daily"]) {
      const { status, text } = await player.send(to, { target, via: "typing" });
      assert.deepEqual([status, statusIn(text)], [
        422,
        `${cause} Use A1 to J10.`,
      ]);
      const kept = text.match(/<s class[^>]*>([^<]*)/)?.[1] ?? "";
      assert.equal(kept, target.replace('"', "&quot;").replace("<", "&lt;"));
    }
  }
  assert.equal((await player.ok(path)).guesses, 0);
  assert.equal((await player.ok("/games")).games.length, 1);
});

Deno.test("sinking one 3-cell ship strikes exactly one off, and the title says so", async () => {
  const { player, id, path } = await knownGame();
  await player.fire(id, "B1", "B2", "B3");
  const { text } = await player.send(path);
  assert.deepEqual(text.match(/\w+, length \d, sunk/g), [
    "submarine, length 3, sunk",
  ]);
  assert.match(text, /<title>Sunk at B3! · Down goes the submarine\./);
});

Deno.test("a finished game refuses every move and stays as it was", async () => {
  const { player, id, path } = await knownGame();
  const won = await player.fire(id, ...await peek(site.kv, id));
  assert.deepEqual([won.status, won.guesses], ["won", 17]);
  for (const action of ["", "/resign", "/hint"]) {
    assert.equal(
      await player.refusal(path + action, { target: "C5" }),
      "409 game_over",
    );
  }
  assert.deepEqual(await player.ok(path), won);
  assert.equal((await player.ok("/")).id, null);
});

Deno.test("giving up shows the fleet; a new game destroys no unfinished one", async () => {
  const { player, id, path } = await knownGame();
  await player.fire(id, "C5");
  await player.start();
  assert.ok((await player.ok(path)).fleet.every(({ cells }) => !cells));
  const { status, fleet, guesses } = await player.ok(`${path}/resign`, {});
  assert.deepEqual([status, guesses], ["lost", 1]);
  assert.deepEqual(
    fleet.flatMap(({ cells }) => cells),
    await peek(site.kv, id),
  );
});

Deno.test("each rule set keeps a current game of its own", async () => {
  const player = new Player(site.url);
  const classic = await player.start({ target: "A1" });
  const skirmish = await player.start({ rules: "skirmish" });
  assert.equal((await player.ok("/?rules=classic")).id, classic.id);
  assert.equal((await player.ok("/?rules=skirmish")).id, skirmish.id);
  assert.equal((await player.ok("/?rules=sea-battle")).id, null);
  assert.equal(await player.refusal("/?rules=chess"), "422 invalid_field");
});

Deno.test("a visitor who blocks cookies is told why one is needed", async () => {
  const { headers } = await new Player(site.url).send("/games", {
    target: "A1",
  });
  for (
    const request of [[headers.get("location")], ["/games", {
      target: "A1",
      ...await new Player(site.url).formOn("/"),
    }]]
  ) {
    const { text } = await new Player(site.url).send(...request);
    assert.match(statusIn(text), /allow cookies/);
  }
});

Deno.test("the longest solo record is under 2 KB", async () => {
  for (const rules of ["classic", "sea-battle"]) {
    const player = new Player(site.url);
    const { id } = await player.start({ rules });

    await player.fire(
      id,
      ...await water(site.kv, id),
      ...await peek(site.kv, id),
    );

    using database = new DatabaseSync(site.server.db);
    const { length } = database.prepare(
      "select max(length(v)) as length from kv where instr(k, cast(? as blob))",
    ).get(id);
    console.log(`${rules}, 100 shots: ${length} bytes`);
    assert.ok(length < 2000);
  }
});
