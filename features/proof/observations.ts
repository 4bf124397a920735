// What a browser remembers of a hidden fleet, so that it can check the proof.

import { setCondition } from "@/browser/signals.ts";
import { withStorage } from "@/browser/storage.ts";
import { isProofValid, type SeenAnswer } from "@/features/proof/check.ts";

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
