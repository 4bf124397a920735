import type { Rules, Shot } from "@/engine/mod.ts";

/**
 * Counts layouts the plain way: it lays every ship in every place and keeps
 * what would have given the answers. It shares no code with the solver.
 */
export function enumerateLayouts(rules: Rules, shots: readonly Shot[]) {
  const { size, fleet } = rules;
  const number = (cell: string) =>
    (cell.charCodeAt(0) - 65) * size + Number(cell.slice(1)) - 1;
  const firedAt = new Map(shots.map(({ cell }, turn) => [number(cell), turn]));

  // Given where one ship lies, the answers to the shots at it are known.
  const agrees = (ship: string, cells: number[]) => {
    const turns = cells.filter((it) => firedAt.has(it))
      .map((it) => firedAt.get(it)!).sort((a, b) => a - b);
    const hasSunk = shots.some((it) =>
      it.result === "sunk" && it.ship === ship
    );
    if (hasSunk && turns.length < cells.length) return false;
    return turns.every((turn, index) => {
      const shot = shots[turn];
      if (index + 1 < cells.length) {
        return shot.result === "hit" && (shot.ship ?? ship) === ship;
      }
      return shot.result === "sunk" && shot.ship === ship &&
        shot.cells!.map(number).every((it) => cells.includes(it));
    });
  };
  const places = fleet.map(({ ship, length }) => {
    const all = [];
    for (let line = 0; line < size; line++) {
      for (let start = 0; start + length <= size; start++) {
        const steps = Array.from({ length }, (_, step) => start + step);
        all.push(steps.map((x) => line * size + x));
        if (length > 1) all.push(steps.map((y) => y * size + line));
      }
    }
    return all.filter((cells) => agrees(ship, cells));
  });

  const hits = shots.filter(({ result }) => result !== "miss")
    .map(({ cell }) => number(cell));
  const near = new Uint8Array(size * size);
  const taken = new Uint8Array(size * size);
  const counts = Array.from({ length: size }, () => new Array(size).fill(0));
  const neighbours = Array.from(
    taken,
    (_, cell) =>
      [...taken.keys()].filter((it) =>
        Math.abs(it % size - cell % size) <= 1 &&
        Math.abs(Math.floor(it / size) - Math.floor(cell / size)) <= 1
      ),
  );
  const around = (cell: number) => neighbours[cell];
  const lay = (ship: number): number => {
    if (ship === fleet.length) return hits.every((it) => taken[it]) ? 1 : 0;
    let total = 0;
    for (const cells of places[ship]) {
      if (cells.some((it) => taken[it] || near[it])) continue;
      const halo = rules.shipsMayTouch ? [] : cells.flatMap(around);
      for (const cell of halo) near[cell]++;
      for (const cell of cells) taken[cell] = 1;
      const found = lay(ship + 1);
      for (const cell of halo) near[cell]--;
      for (const cell of cells) {
        taken[cell] = 0;
        counts[Math.floor(cell / size)][cell % size] += found;
      }
      total += found;
    }
    return total;
  };
  return { total: lay(0), counts };
}
