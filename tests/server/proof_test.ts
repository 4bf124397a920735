import assert from "node:assert/strict";
import { isProofValid } from "@/features/sharing/proof_check.ts";
import { commitmentTo } from "@/features/sharing/proof.tsx";

Deno.test("a proof holds only with its fingerprint, and with every answer true", async () => {
  const proof = "cruiser-1 A8-A10, boat-1 C3-C3, salt 00";
  const check = (all, seen = []) =>
    isProofValid(proof, commitmentTo(proof), all, seen);
  const truth = ["A10 hit", "A1 miss", "C3 sunk", "A8 hit", "A9 sunk"];
  assert.ok(await check(truth, truth.slice(1, 3)));
  assert.ok(!await isProofValid(proof, commitmentTo(`${proof}0`), truth, []));
  assert.ok(!await check(truth.with(0, "A10 miss")));
  assert.ok(!await check(truth.with(4, "A9 hit")));
  assert.ok(
    !await check(truth, ["A10 miss"]),
    "an answer that was changed afterwards",
  );
});
