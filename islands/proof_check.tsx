import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { pageState } from "@/browser/signals.ts";
import { forgetObservations, observe } from "@/features/proof/observations.ts";

/**
 * Keeps the fingerprint and the answers that it first saw, and at the end
 * checks them. After an erasure it `forgets` them all.
 */
export default function ProofCheck({ forgets }: { forgets?: boolean }): null {
  useEffect(() => forgets ? forgetObservations() : undefined, []);
  useSignalEffect(() => {
    const fleet = pageState.value?.fleet;
    if (fleet) observe(fleet);
  });
  return null;
}
