// What a browser remembers of a hidden fleet, so that it can check the proof.

import { setCondition } from "@/browser/signals.ts";
import { withStorage } from "@/browser/storage.ts";
import { isProofValid, type SeenAnswer } from "@/features/proof/check.ts";

declare module "@/browser/update.ts" {
  interface PageState {
    fleet?: Observation;
  }
}

/** What a page is told of the hidden fleet. */
export interface Observation {
  game: string;
  commitment: string;
  /** In play only the latest, as the page has kept those before. */
  answers: SeenAnswer[];
  proof?: string;
}

const STORAGE_KEY = "battleship-fingerprints";
const MOST_GAMES = 20;
const seen = new Map<string, Observation>();

/**
 * Notes a sighting; or, once it has a proof, checks that against the earlier
 * ones.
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
  // In a task of its own, so that the picture does not wait for the disk.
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

/** Removes all that this browser has kept. */
export function forgetObservations(): void {
  withStorage((it) => it.removeItem(STORAGE_KEY));
}
