import { readFields } from "../../../server/http/fields.ts";
import { ReactionForm } from "../../(_shared)/forms.ts";
import { gameAction, playCommand } from "../../(_shared)/play.ts";

/** Says one of the preset things, or mutes the other side's. */
export const handler = gameAction((ctx) =>
  playCommand(ctx, () => readFields(ReactionForm, ctx.state.form))
);
