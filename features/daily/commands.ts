import type { Command } from "@/engine/match/commands.ts";
import { RULES } from "@/engine/rules.ts";
import { today } from "@/features/daily/calendar.ts";
import { boardFor, fleetOf, saltOf } from "@/features/daily/queries.ts";
import {
  boardTable,
  type DailyBoard,
  dailyFleet,
  isBarredOn,
} from "@/features/daily/store.ts";
import { act, type Outcome } from "@/server/games/act.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { soloSetup } from "@/server/games/setup.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { formatFleet } from "@/server/store/game_text.ts";

/**
 * Starts or resumes the player's attempt at a daily board, with any commands.
 */
export async function playDaily(
  context: RequestContext,
  commands: Command[] = [],
  number?: number,
  shown?: string,
): Promise<Outcome> {
  return playBoard(context, await boardFor(context, number, shown), commands);
}

/**
 * Starts or resumes the player's attempt at a date's board, which may be
 * tomorrow's where they are.
 */
export function playDailyOf(
  context: RequestContext,
  date: string,
): Promise<Outcome> {
  const isPast = date < today(context);
  return playBoard(context, {
    kind: "daily",
    date,
    ...isPast && { isPractice: true },
  }, []);
}

async function playBoard(
  context: RequestContext,
  board: DailyBoard,
  commands: Command[],
): Promise<Outcome> {
  const id = await attemptId(context, dailyFleet(board.date));
  return act(context, id, commands, async (transaction) => {
    if (
      !board.isPractice &&
      await isBarredOn(transaction, context.player, board.date)
    ) {
      throw new Refusal({ reason: "already_played" });
    }
    const layout = await fleetOf(context, board, transaction);
    // Store the fleet, so that it stays the same all day even if the site's
    // secret is replaced by a restore.
    if (await transaction.get(boardTable(board.date)) === null) {
      transaction.set(boardTable(board.date), { fleet: formatFleet(layout) });
    }
    return {
      ...soloSetup(context.player, RULES.classic, board, layout),
      salt: await saltOf(context, board),
    };
  });
}
