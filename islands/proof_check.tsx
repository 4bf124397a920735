import { useSignalEffect } from "@preact/signals";
import { pageState } from "@/browser/signals.ts";
import { observe } from "@/features/sharing/proof_check.ts";

/** Saves the fleet's fingerprint and the answers during a game, and checks them at the end. */
export default function ProofCheck(): null {
  useSignalEffect(() => {
    const fleet = pageState.value?.fleet;
    if (fleet) observe(fleet);
  });
  return null;
}
