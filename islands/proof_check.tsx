import { useSignalEffect } from "@preact/signals";
import { pageState } from "../browser/signals.ts";
import { witness } from "../features/proof/witness.ts";

/**
 * Keeps the fingerprint and the answers that it first saw, and at the end
 * checks them.
 */
export default function ProofCheck(): null {
  useSignalEffect(() => {
    const fleet = pageState.value?.fleet;
    if (fleet) witness(fleet);
  });
  return null;
}
