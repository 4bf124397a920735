import { FleetForm } from "@/handlers/game_forms.ts";
import { gameAction, playCommand } from "@/handlers/play.ts";
import { withEngineCells } from "@/handlers/typed_cells.ts";
import { readFields } from "@/server/http/fields.ts";

/** Arranges the player's fleet. */
export const handler = gameAction((ctx) =>
  playCommand(ctx, () => readFields(FleetForm, withEngineCells(ctx.state)))
);
