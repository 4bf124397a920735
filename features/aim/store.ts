import * as v from "valibot";
import { DAY, GAME_DAYS } from "@/server/days.ts";
import { playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import type { RequestContext } from "@/server/services.ts";
import { defineFormat } from "@/server/store/format.ts";
import { defineTable } from "@/server/store/table.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/** By game: each side's aim, or null if it fired too few shots. */
export const aimTable = defineTable(
  "aim *",
  GAME_DAYS * DAY,
  defineFormat(1, { aims: v.array(v.nullable(v.number())) }),
);

/** Each side's aim in one game. */
export type Aims = (number | null)[];

/** Deletes a game's aims together with the game. */
export function forgetAims(
  _: RequestContext,
  transaction: Transaction,
  { game }: Change,
): void {
  if (playersIn(game.state).length === 0) transaction.delete(aimTable(game.id));
}
