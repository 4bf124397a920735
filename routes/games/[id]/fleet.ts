import { methods } from "../../../server/http/context.ts";
import { readFields } from "../../../server/http/fields.ts";
import { FleetForm } from "../../(_shared)/forms.ts";
import { playCommand } from "../../(_shared)/play.ts";

/** Arranges the player's fleet. */
export const handler = methods({
  POST: (ctx) => playCommand(ctx, () => readFields(FleetForm, ctx.state.form)),
});
