import { readFields } from "../../../server/http/fields.ts";
import { FleetForm } from "../../(_shared)/forms.ts";
import { gameAction, playCommand } from "../../(_shared)/play.ts";
import { withEngineCells } from "../../(_shared)/typed_cells.ts";

/** Arranges the player's fleet. */
export const handler = gameAction((ctx) =>
  playCommand(ctx, () => readFields(FleetForm, withEngineCells(ctx.state)))
);
