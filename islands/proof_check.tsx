import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { pageState } from "../browser/signals.ts";
import { forgetSightings, witness } from "../features/proof/witness.ts";

/**
 * Keeps the fingerprint and the answers that it first saw, and at the end
 * checks them. After an erasure it `forgets` them all.
 */
export default function ProofCheck({ forgets }: { forgets?: boolean }): null {
  useEffect(() => forgets ? forgetSightings() : undefined, []);
  useSignalEffect(() => {
    const fleet = pageState.value?.fleet;
    if (fleet) witness(fleet);
  });
  return null;
}
