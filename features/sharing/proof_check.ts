// What a browser remembers of a hidden fleet, so that it can check the proof.

import { setCondition } from "@/browser/signals.ts";
import { withStorage } from "@/browser/storage.ts";

declare module "@/browser/update.ts" {
  interface PageState {
    fleet?: Observation;
  }
}

/** What one page or update says about the hidden fleet. */
export interface Observation {
  game: string;
  commitment: string;
  /** During play, only the latest answers; at the end, all of them. */
  answers: SeenAnswer[];
  proof?: string;
}

const STORAGE_KEY = "battleship-fingerprints";
const MOST_GAMES = 20;
const seen = new Map<string, Observation>();

/**
 * Saves an observation. If it has the proof, checks that against what was
 * saved.
 */
export function observe(now: Observation): void {
  const { game, proof, answers } = now;
  const before = seen.get(game) ??
    loadObservations().find((it) => it.game === game);
  const { commitment } = before ?? now;
  if (proof) {
    isProofValid(proof, commitment, answers, before?.answers ?? []).then(
      (isTrue) => {
        setCondition(
          "proof",
          !isTrue ? "false" : before ? "true" : "unwitnessed",
        );
      },
      () => {},
    );
    return;
  }
  const all = {
    game,
    commitment,
    answers: [...new Set([...before?.answers ?? [], ...answers])],
  };
  seen.set(game, all);
  // Save later, so that drawing the shot does not wait for storage.
  setTimeout(() => {
    const kept = [all, ...loadObservations().filter((it) => it.game !== game)];
    withStorage((it) =>
      it.setItem(STORAGE_KEY, JSON.stringify(kept.slice(0, MOST_GAMES)))
    );
  });
}

function loadObservations(): Observation[] {
  return withStorage((it) => JSON.parse(it.getItem(STORAGE_KEY) ?? "[]")) ?? [];
}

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
