import { createHash } from "node:crypto";
import type { Layout } from "@/engine/placement.ts";
import type { Rules } from "@/engine/rules.ts";
import { formatFleet } from "@/server/store/game_text.ts";

/** The text that shows where a fleet was: "carrier B2-B6, …, salt 9f…". */
export function proofOf(rules: Rules, layout: Layout, salt: string): string {
  const ships = formatFleet(layout).map((span, index) =>
    `${rules.fleet[index].ship} ${span}`
  );
  return [...ships, `salt ${salt}`].join(", ");
}

/** The fingerprint that is shown in a proof's place until the end. */
export function commitmentTo(proof: string): string {
  return createHash("sha256").update(proof).digest("hex");
}
