// What a browser remembers of a hidden fleet, so that it can check the proof.

import { noteFinding } from "../../browser/signals.ts";
import { withStorage } from "../../browser/storage.ts";
import { holds, type SeenAnswer } from "./check.ts";

declare module "../../browser/update.ts" {
  interface PageState {
    fleet?: Sighting;
  }
}

/** What a page is told of the hidden fleet. */
export interface Sighting {
  game: string;
  commitment: string;
  /** In play only the latest, as the page has kept those before. */
  answers: SeenAnswer[];
  proof?: string;
}

const KEPT = "battleship-fingerprints";
const MOST_GAMES = 20;
const seen = new Map<string, Sighting>();

/**
 * Notes a sighting; or, once it has a proof, checks that against the earlier
 * ones.
 */
export function witness(now: Sighting): void {
  const { game, proof, answers } = now;
  const before = seen.get(game) ?? recall().find((it) => it.game === game);
  const { commitment } = before ?? now;
  if (proof) {
    holds(proof, commitment, answers, before?.answers ?? []).then((isTrue) => {
      noteFinding("proof", !isTrue ? "false" : before ? "true" : "unwitnessed");
    }, () => {});
    return;
  }
  const all = {
    game,
    commitment,
    answers: [...new Set([...before?.answers ?? [], ...answers])],
  };
  seen.set(game, all);
  // In a task of its own, so that the picture does not wait for the disk.
  setTimeout(() => {
    const kept = [all, ...recall().filter((it) => it.game !== game)];
    withStorage((it) =>
      it.setItem(KEPT, JSON.stringify(kept.slice(0, MOST_GAMES)))
    );
  });
}

function recall(): Sighting[] {
  return withStorage((it) => JSON.parse(it.getItem(KEPT) ?? "[]")) ?? [];
}

/** Removes all that this browser has kept. */
export function forgetSightings(): void {
  withStorage((it) => it.removeItem(KEPT));
}
