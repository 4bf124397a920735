import { type Layout, randomLayout } from "@/engine/placement.ts";
import { RULES } from "@/engine/rules.ts";
import { dailyDate, dailyNumber, today } from "@/features/daily/calendar.ts";
import { DAILY, dailyFacts } from "@/features/daily/kind.ts";
import {
  boardTable,
  type DailyBoard,
  dailyFleet,
  isBarredOn,
} from "@/features/daily/store.ts";
import { commitmentTo, proofOf } from "@/features/proof/mod.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { emptyView, type GameView, viewOf } from "@/server/games/view.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { parseFleet } from "@/server/store/game_text.ts";
import type { Reader } from "@/server/store/transaction.ts";

/** Today's board, or a past one by its number, as the player sees it. */
export async function dailyView(
  context: RequestContext,
  number?: number,
): Promise<GameView> {
  const board = await boardFor(context, number);
  const attempt = await findAttempt(context, dailyFleet(board.date));
  if (attempt) return viewOf(context, attempt);
  const salt = await saltOf(context, board);
  const proof = proofOf(
    RULES.classic,
    await fleetOf(context, board, context.services.store),
    salt,
  );
  return {
    ...emptyView(RULES.classic, DAILY, board),
    facts: { ...dailyFacts(board), commitment: commitmentTo(proof) },
  };
}

/**
 * A token that proves a page showed this date's board as today's. With it, a
 * first shot after midnight still lands on the board that the player saw.
 */
export function shownToken(
  { services, player }: RequestContext,
  date: string,
): Promise<string> {
  return services.secret.saltFor(`shown ${date} to ${player}`);
}

/**
 * The board that a request means: a past one by its number, or else today's.
 * `shown` is a `shownToken`.
 */
export async function boardFor(
  context: RequestContext,
  number?: number,
  shown?: string,
): Promise<DailyBoard> {
  const latest = dailyNumber(today(context));
  if (number !== undefined && number > latest) {
    throw new Refusal({ reason: "not_found.daily" });
  }
  if (number !== undefined && number < latest) {
    return { kind: "daily", date: dailyDate(number), isPractice: true };
  }
  let date = today(context);
  for (const other of shown ? [latest - 1, latest + 1].map(dailyDate) : []) {
    if (shown === await shownToken(context, other)) date = other;
  }
  return { kind: "daily", date };
}

/**
 * A board's fleet: the stored one, or else the one that the site's secret gives
 * for its date.
 */
export async function fleetOf(
  { services }: RequestContext,
  { date }: DailyBoard,
  reader: Reader,
): Promise<Layout> {
  const stored = await reader.get(boardTable(date));
  if (stored) return parseFleet(stored.fleet);
  return randomLayout(
    RULES.classic,
    await services.secret.randomFor(`daily ${date}`),
  );
}

/**
 * The salt of the fleet's proof. It is derived rather than random, because the
 * fingerprint is shown before any game is stored.
 */
export async function saltOf(
  context: RequestContext,
  board: DailyBoard,
): Promise<string> {
  return context.services.secret.saltFor(
    await attemptId(context, dailyFleet(board.date)),
  );
}

/**
 * Whether the player has finished the board of a date, or can no longer try it.
 */
export async function hasPlayed(
  context: RequestContext,
  date: string,
): Promise<boolean> {
  const attempt = await ifReadable(findAttempt(context, dailyFleet(date)));
  if (attempt === undefined) return false;
  return attempt
    ? attempt.state.phase.is === "over"
    : date === today(context) &&
      await isBarredOn(context.services.store, context.player, date);
}
