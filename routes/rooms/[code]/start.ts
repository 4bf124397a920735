import { startRound } from "@/features/rooms/commands.ts";
import { hostedRoom } from "@/features/rooms/queries.ts";
import { actInRoom, RoundField } from "@/features/rooms/route_helpers.ts";
import { readRules } from "@/handlers/read_rules.ts";
import { methods } from "@/server/http/context.ts";
import { readFields } from "@/server/http/fields.ts";

/** Starts the next round. A host who plays too goes straight to their hunt. */
export const handler = methods({
  async POST(ctx) {
    const { state } = ctx;
    const { room } = await hostedRoom(state, ctx.params.code);
    const start = (): Promise<void> =>
      startRound(
        state,
        room.code,
        readRules(state, state.form),
        readFields(RoundField, state.form).round,
      );
    return actInRoom(ctx, room, start);
  },
});
