/** A shot and its answer, as the page was told them: "B7 miss". */
export type SeenAnswer = string;

/**
 * Whether a proof hashes to the fingerprint, and its fleet gives these answers.
 */
export async function isProofValid(
  proof: string,
  commitment: string,
  all: SeenAnswer[],
  seen: SeenAnswer[],
): Promise<boolean> {
  // `crypto.subtle` is missing on plain HTTP, such as on a home network.
  const { sha256 } = await import("@noble/hashes/sha2.js");
  const hash = [...sha256(new TextEncoder().encode(proof))].map((byte) =>
    byte.toString(16).padStart(2, "0")
  ).join("");
  const truth = answersOf(proof, all.map((it) => it.split(" ")[0]));
  return hash === commitment && truth.join() === all.join() &&
    seen.every((it) => truth.includes(it));
}

function answersOf(proof: string, cells: string[]): SeenAnswer[] {
  const ships = [...proof.matchAll(/([A-Z])(\d+)-([A-Z])(\d+)/g)].map((
    [, top, left, bottom, right],
  ) => ({
    afloat: (bottom.charCodeAt(0) - top.charCodeAt(0) + 1) *
      (+right - +left + 1),
    covers: (row: string, column: number) =>
      top <= row && row <= bottom && +left <= column && column <= +right,
  }));
  return cells.map((cell) => {
    const ship = ships.find((it) => it.covers(cell[0], Number(cell.slice(1))));
    if (!ship) return `${cell} miss`;
    ship.afloat--;
    return `${cell} ${ship.afloat ? "hit" : "sunk"}`;
  });
}
