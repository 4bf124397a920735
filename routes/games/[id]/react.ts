import { ReactionForm } from "@/handlers/game_forms.ts";
import { gameAction, playCommand } from "@/handlers/play.ts";
import { readFields } from "@/server/http/fields.ts";

/** Says one of the preset things, or mutes the other side's. */
export const handler = gameAction((ctx) =>
  playCommand(ctx, () => readFields(ReactionForm, ctx.state.form))
);
