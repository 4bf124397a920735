import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { pageState } from "@/browser/signals.ts";
import { forgetObservations, observe } from "@/features/proof/observations.ts";

/**
 * Saves the fleet's fingerprint and the answers during a game, and checks them
 * at the end. With `forgets`, it deletes everything that it has saved.
 */
export default function ProofCheck({ forgets }: { forgets?: boolean }): null {
  useEffect(() => forgets ? forgetObservations() : undefined, []);
  useSignalEffect(() => {
    const fleet = pageState.value?.fleet;
    if (fleet) observe(fleet);
  });
  return null;
}
