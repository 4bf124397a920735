import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { pageState, proofVerdict } from "../browser/signals.ts";
import { withStorage } from "../browser/storage.ts";
import { holds, type SeenAnswer } from "../features/proof/check.ts";

const KEPT = "battleship-fingerprints";
const MOST_GAMES = 20;

interface Witness {
  game: string;
  commitment: string;
  answers: SeenAnswer[];
}

/**
 * Keeps the fingerprint and the answers that it first saw, and at the end
 * checks them.
 */
export default function ProofCheck(): null {
  useEffect(() => {
    const witnesses = recall();
    return effect(() => {
      const fleet = pageState.value?.fleet;
      if (!fleet?.game) return;
      const { game, commitment, answers, proof } = fleet;
      let witness = witnesses.find((it) => it.game === game);
      if (proof) {
        holds(
          proof,
          witness?.commitment ?? commitment,
          answers,
          witness?.answers ?? [],
        ).then((isTrue) => {
          proofVerdict.value = !isTrue
            ? "false"
            : witness
            ? "true"
            : "unwitnessed";
        }, () => {});
        return;
      }
      if (!witness) {
        witness = { game, commitment, answers: [] };
        witnesses.push(witness);
      }
      witness.answers = [...new Set([...witness.answers, ...answers])];
      keep(witness);
    });
  }, []);
  return null;
}

function recall(): Witness[] {
  return withStorage((it) => JSON.parse(it.getItem(KEPT) ?? "[]")) ?? [];
}

/** In a task of its own, so that the picture does not wait for the disk. */
function keep(witness: Witness): void {
  setTimeout(() => {
    const others = recall().filter(({ game }) => game !== witness.game);
    withStorage((it) =>
      it.setItem(
        KEPT,
        JSON.stringify([witness, ...others].slice(0, MOST_GAMES)),
      )
    );
  });
}
