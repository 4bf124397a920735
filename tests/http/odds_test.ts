import assert from "node:assert/strict";
import { countLayouts } from "@/engine/solver/count_layouts.ts";
import { useApp } from "@/tests/support/app.ts";
import {
  allCells,
  clearGame,
  Player,
  statusIn,
  storedText,
} from "@/tests/support/player.ts";

const site = useApp();
const odds = (query) => new Player(site.url).ok(`/odds?${query}`);
const ONE_SHIP = "rules=custom&size=10&ships=5";

Deno.test("the odds are exact where they can be counted, and nothing is stored", async () => {
  const before = await storedText(site.kv);
  const { layouts, exact, chances } = await odds(ONE_SHIP);
  assert.deepEqual([layouts, exact, chances[0][0], chances[4][4]], [
    120,
    true,
    2 / 120,
    10 / 120,
  ]);
  const shots = [
    { cell: "A1", result: "miss" },
    { cell: "J9", result: "miss" },
    ...["E5", "B2", "B3"].map((cell) => ({ cell, result: "hit" })),
    { cell: "B4", result: "sunk", ship: "cruiser", cells: ["B2", "B3", "B4"] },
  ];
  assert.equal(
    (await odds("miss=A1&miss=j9&hit=E5&sunk=B4-B2")).layouts,
    countLayouts("classic", shots).total,
  );
  assert.equal((await odds("rules=sea-battle&sunk=A1")).exact, false);
  assert.equal(await storedText(site.kv), before);
});

Deno.test("a position that no fleet fits has no layouts, and one with every ship sunk has one", async () => {
  const cases = [
    [`${ONE_SHIP}&hit=A1+B2`, 0],
    [`${ONE_SHIP}&hit=A1+A2+A3+A4+A5`, 0],
    [`${ONE_SHIP}&sunk=A1-A5&hit=C3`, 0],
    [`${ONE_SHIP}&sunk=A1-A5`, 1],
    ["rules=little&hit=A1+B2", 0],
    ["rules=little&sunk=A1-A2&sunk=B1-B2", 0],
    [`rules=little&miss=${allCells(6).join("+")}`, 0],
  ];
  for (const [query, layouts] of cases) {
    assert.equal((await odds(query)).layouts, layouts, query);
    const { text } = await new Player(site.url).send(`/odds?${query}`);
    assert.match(
      statusIn(text),
      layouts ? /whole fleet is sunk/ : /No fleet fits/,
    );
  }
});

Deno.test("a mark that makes no sense is named, and the others are kept", async () => {
  const cases = [
    ["sunk=B2-C3", /B2-C3 is bent/],
    ["sunk=A1-A7", /A1-A7 has length 7/],
    ["hit=K11", /“K11” is not on this board/],
    ["hit=D4&miss=D4", /D4 already has another mark/],
    ["rules=custom&ships=11", /11 long cannot fit/],
  ];
  for (const [query, cause] of cases) {
    const player = new Player(site.url);
    const { text } = await player.send(`/odds?miss=J10&${query}`);
    assert.match(statusIn(text), cause);
    assert.match(text, /aria-label="J10, miss"/);
    assert.equal((await player.json(`/odds?${query}`)).status, 422);
  }
});

Deno.test("a step of a review links to its position", async () => {
  const player = new Player(site.url);
  const { id } = await player.start();
  await clearGame(site.kv, player, id, 2);
  const { text } = await player.send(`/games/${id}/review?shot=9`);
  const query = text.match(/href="\/odds\?([^"]*)"/)[1].replaceAll(
    "&amp;",
    "&",
  );
  assert.equal(
    (await odds(query)).layouts,
    (await player.ok(`/games/${id}/review`)).review.shots[8].layouts,
  );
});

Deno.test("ships that are refused leave the rest of the form as it was typed", async () => {
  const { text } = await new Player(site.url).send(
    "/odds?rules=custom&size=6&ships=3,x&touching=no",
  );
  assert.match(text, /value="3,x"/);
  assert.match(text, /<option[^>]* selected[^>]*>6/);
  assert.match(text, /value="no"[^>]* checked/);
});

Deno.test("a room with refused ships keeps its choice of coordinates", async () => {
  const { text } = await new Player(site.url).send(
    "/games?with=group&rules=custom&ships=x&labels=xy",
  );
  assert.match(text, /name="labels"[^>]* checked/);
});
