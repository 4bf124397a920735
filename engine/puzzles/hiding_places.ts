import type { Rules } from "../rules.ts";
import type { Shot } from "../shot.ts";
import { type Berth, possibleBerths } from "../solver/berths.ts";
import { gatherKnowledge, numberOfCell } from "../solver/knowledge.ts";

/**
 * One way in which all the ships afloat can lie: a berth (a position) for each.
 */
export type HidingPlace = readonly Berth[];

/**
 * Lists every hiding place that fits these shots, where ships may touch. It is
 * brute force, so use it only for the last ship or two.
 */
export function hidingPlaces(
  rules: Rules,
  shots: readonly Shot[],
): HidingPlace[] {
  const knowledge = gatherKnowledge(rules, shots);
  let places: HidingPlace[] = [[]];
  for (const berths of possibleBerths(knowledge)) {
    places = places.flatMap((place) =>
      berths.filter(({ cells }) => !cells.some((cell) => covers(place, cell)))
        .map((berth) => [...place, berth])
    );
  }
  const hits = [...knowledge.openHits.keys()];
  const possible = places.filter((place) =>
    hits.every((hit) => covers(place, hit))
  );
  // Two ships of one length that change places look the same, and count once.
  return [
    ...new Map(possible.map((place) => [
      place.map(({ cells }) => cells.join()).sort().join(" "),
      place,
    ])).values(),
  ];
}

/** Whether a ship lies on the cell with this number. */
function covers(place: HidingPlace, cell: number): boolean {
  return place.some(({ cells }) => cells.includes(cell));
}

/** For each cell not yet fired at, how many of these places cross it. */
export function countCrossings(
  { size }: Rules,
  shots: readonly Shot[],
  places: readonly HidingPlace[],
): number[] {
  const counts = new Array<number>(size * size).fill(0);
  for (const { cells } of places.flat()) {
    for (const cell of cells) counts[cell]++;
  }
  for (const { cell } of shots) counts[numberOfCell(cell, size)] = 0;
  return counts;
}
