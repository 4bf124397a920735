import { useSignalEffect } from "@preact/signals";
import { enhance } from "@/browser/fragment.ts";
import { pageState } from "@/browser/signals.ts";
import { type Observation, observe } from "@/features/sharing/proof_check.ts";

/** Saves the fleet's fingerprint and the answers during a game, and checks them at the end. */
export default function ProofCheck(props: { fleet?: Observation }): null {
  useSignalEffect(() => props.fleet && enhance(document));
  useSignalEffect(() => {
    const fleet = props.fleet ?? pageState.value?.fleet;
    if (fleet) observe(fleet);
  });
  return null;
}
