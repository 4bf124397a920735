import assert from "node:assert/strict";
import * as engine from "@/engine/mod.ts";

const methodsOf = (type: { prototype: object }) =>
  Object.getOwnPropertyNames(type.prototype).slice(1).sort().join(" ");

Deno.test("the engine exports what was released, and nothing by accident", () => {
  assert.equal(
    Object.keys(engine).sort().join(" "),
    "Board Game RULES Ship ShotCode chooseShot countLayouts formatCell makeSolitaire parseCell seededRandom solveSolitaire",
  );
  assert.deepEqual([engine.Ship, engine.Board, engine.Game].map(methodsOf), [
    "getID getLength getRemainingCells getWidth takeHit",
    "addShip checkDestroyedShip getCell getGrid",
    "addShip getRefusal getShots isOver shootTarget",
  ]);
  assert.deepEqual(engine.ShotCode, {
    Invalid: -1,
    Miss: 0,
    Hit: 1,
    Sunk: 2,
    SunkLast: 3,
  });
  assert.deepEqual(Object.keys(engine.RULES), [
    "classic",
    "skirmish",
    "sea-battle",
  ]);
});

Deno.test("the released results keep their shape and their English", () => {
  assert.deepEqual(engine.parseCell("c5", 10), {
    ok: true,
    cell: { x: 4, y: 2 },
  });
  assert.deepEqual(engine.parseCell("K1", 10), {
    ok: false,
    problem: "row_off_board",
    message: "There is no row K. Use A1 to J10.",
  });
  const game = new engine.Game(true);
  game.shootTarget("A1");
  assert.deepEqual(game.getRefusal("a1"), {
    code: "already_fired",
    message: "A1 was already a miss.",
  });
  assert.deepEqual(game.getRefusal("A"), {
    code: "invalid_cell",
    message: "A needs a column number. Use A1 to J10.",
  });
});
