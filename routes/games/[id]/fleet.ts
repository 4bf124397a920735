import { DIRECTIONS } from "../../../engine/placement.ts";
import { arrangeFleet, FLEET_ACTIONS } from "../../../server/games/fleet.ts";
import { methods } from "../../../server/http/context.ts";
import { play } from "../../(_shared)/game_answer.tsx";

/** Arranges the visitor's fleet. A pressed cell sends `cell` and no action. */
export const handler = methods({
  POST(ctx) {
    const { state, state: { form }, params } = ctx;
    return play(ctx, () =>
      arrangeFleet(state, params.id, {
        action: form.choice("action", FLEET_ACTIONS) ?? "place",
        ship: form.text("ship"),
        at: form.text("cell") ?? form.text("at"),
        direction: form.choice("direction", DIRECTIONS),
      }));
  },
});
