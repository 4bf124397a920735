import { createHash } from "node:crypto";
import type { Layout } from "@/engine/placement.ts";
import type { Rules } from "@/engine/rules.ts";
import { formatFleet } from "@/server/store/game_text.ts";

/** The proof: the fleet and a salt, as in "carrier B2-B6, …, salt 9f…". */
export function proofOf(rules: Rules, layout: Layout, salt: string): string {
  const ships = formatFleet(layout).map((span, index) =>
    `${rules.fleet[index].ship} ${span}`
  );
  return [...ships, `salt ${salt}`].join(", ");
}

/** The proof's SHA-256, which is shown as its fingerprint during the game. */
export function commitmentTo(proof: string): string {
  return createHash("sha256").update(proof).digest("hex");
}
