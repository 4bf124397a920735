import assert from "node:assert/strict";
import { Board, Ship } from "@/engine/mod.ts";

Deno.test("a ship is any rectangle and counts down to zero", () => {
  const ship = new Ship(7, 2, 5);
  assert.deepEqual([ship.getID(), ship.getLength(), ship.getWidth()], [
    7,
    2,
    5,
  ]);
  assert.equal(ship.getRemainingCells(), 10);
  for (let hit = 0; hit < 11; hit++) ship.takeHit();
  assert.equal(ship.getRemainingCells(), 0);
});

Deno.test("impossible dimensions throw and name the value", () => {
  assert.throws(() => new Ship(1, 0, 1), /0×1/);
  assert.throws(() => new Ship(1, 2, 1.5), /2×1.5/);
  assert.throws(() => new Board(-1, 3), /-1×3/);
});

Deno.test("the grid is rows of ship ids, on a board that is not square", () => {
  const board = new Board(4, 2);
  assert.ok(board.addShip(new Ship(0, 2, 1), 0, 1));
  assert.ok(board.addShip(new Ship(99, 1, 2), 3, 0));
  assert.deepEqual(board.getGrid(), [[-1, -1, -1, 99], [0, 0, -1, 99]]);
  board.getGrid()[0][3] = 5;
  assert.equal(board.getCell(3, 0), 99);
  assert.equal(board.getCell(4, 0), -1);
});

Deno.test("a refused ship changes nothing", () => {
  const board = new Board(10, 10);
  assert.ok(board.addShip(new Ship(1, 5, 1), 5, 9), "it ends on J10");
  const before = board.getGrid();
  for (
    const [why, ship, x, y] of [
      ["one cell too far", new Ship(2, 5, 1), 6, 0],
      ["below the board", new Ship(2, 1, 2), 0, 9],
      ["left of the board", new Ship(2, 2, 1), -1, 0],
      ["between cells", new Ship(2, 2, 1), 0.5, 0],
      ["overlapping at its end", new Ship(2, 1, 3), 5, 7],
      ["a taken id", new Ship(1, 1, 1), 0, 0],
      ["the id of water", new Ship(-1, 1, 1), 0, 0],
    ] as const
  ) {
    assert.equal(board.addShip(ship, x, y), false, why);
    assert.deepEqual(board.getGrid(), before, why);
  }
});

Deno.test("a board takes ten ships and no more", () => {
  const board = new Board(11, 1);
  const added = Array.from(
    { length: 11 },
    (_, x) => board.addShip(new Ship(x, 1, 1), x, 0),
  );
  assert.deepEqual(added, [...new Array(10).fill(true), false]);
});

Deno.test("checkDestroyedShip hits the ship with that id", () => {
  const board = new Board(5, 5);
  board.addShip(new Ship(42, 2, 1), 0, 0);
  board.addShip(new Ship(0, 1, 1), 0, 2);
  const sank = [42, 7, 0, 42].map((id) => board.checkDestroyedShip(id));
  assert.deepEqual(sank, [false, false, true, true]);
});
