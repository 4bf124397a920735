import { ReactionForm } from "@/handlers/game_forms.ts";
import { gameAction, playCommand } from "@/handlers/play.ts";
import { readFields } from "@/server/http/fields.ts";

/** Sends a preset reaction, or mutes the opponent's. */
export const handler = gameAction((ctx) =>
  playCommand(ctx, () => readFields(ReactionForm, ctx.state.form))
);
