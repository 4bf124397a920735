import { hostAction } from "@/features/groups/rooms/actions.tsx";
import { startRound } from "@/features/groups/rooms/rounds.ts";
import { readRules } from "@/handlers/read_rules.ts";
import { methods } from "@/server/http/context.ts";

/** Starts the next round. A host who plays too goes straight to their hunt. */
export const handler = methods({
  POST: hostAction((state, code, round) =>
    startRound(state, code, round, readRules(state, state.form))
  ),
});
