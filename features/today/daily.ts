import * as v from "valibot";
import type { Command } from "@/engine/match/commands.ts";
import { type Layout, randomLayout } from "@/engine/placement.ts";
import { RULES } from "@/engine/rules.ts";
import { discountAttempt, noteAim } from "@/features/today/daily_counting.ts";
import {
  boardOf,
  BoardSource,
  boardTable,
  type DailyBoard,
  dailyDate,
  dailyFleet,
  dailyNumber,
  isBarredOn,
  parTable,
} from "@/features/today/daily_store.ts";
import { parJob } from "@/features/today/par_job.ts";
import { DAY } from "@/server/days.ts";
import { act, type Outcome } from "@/server/games/act.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";
import { findGame, type LoadedGame } from "@/server/games/load.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { newGame, type Setup, soloSetup } from "@/server/games/setup.ts";
import { type GameView, viewOf } from "@/server/games/view.ts";
import { wholeNumber } from "@/server/http/fields.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import { localDate, type RequestContext } from "@/server/services.ts";
import { cached } from "@/server/store/cached.ts";
import { ifReadable } from "@/server/store/format.ts";
import { formatFleet, parseFleet } from "@/server/store/game_text.ts";
import type { Reader } from "@/server/store/transaction.ts";

// The last time zone is twelve hours behind UTC.
const OVER_EVERYWHERE_MS = 1.5 * DAY;

/** One fleet a day, for everybody. */
export const DAILY: GameKind = {
  id: "daily",
  source: BoardSource,
  policy: STRICT,
  title(t, { terms }): string {
    const { date } = boardOf(terms)!;
    return t("game.daily", { number: String(dailyNumber(date)), date });
  },
  boardUrl: ({ date, isPractice }: DailyBoard) =>
    isPractice ? `/daily?number=${dailyNumber(date)}` : "/daily",
  fleetName: ({ date }: DailyBoard) => date,
  discount: discountAttempt,
  onJudged: noteAim,
  sealedUntil: ({ date }: DailyBoard) => Date.parse(date) + OVER_EVERYWHERE_MS,
  // Past boards can be played for ever.
  isStillHunted: () => Promise.resolve(true),

  par: async (context, { id }) =>
    dailyPar(context, (await findGame(context.services, id!))!),
};

/**
 * Par for an attempt's fleet, computed once and shared by all its players.
 * Undefined if the workers are too busy.
 */
export async function dailyPar(
  context: RequestContext,
  { state: { terms, sides } }: LoadedGame,
): Promise<number | undefined> {
  const { workers } = context.services;
  // Par belongs to no player, so skip the check of the session.
  const par = await orRefusal(
    cached(
      { ...context, session: undefined },
      parTable(boardOf(terms)!.date),
      async () => ({
        shots: await workers.run(context, parJob, terms.rules, sides[1].layout),
      }),
    ),
    ["busy"],
  );
  return par instanceof Refusal ? undefined : par.shots;
}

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
  const isPast = date < localDate(context);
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
    return setupOf(context, board, layout);
  });
}

/** Today's board, or a past one by its number, as the player sees it. */
export async function dailyView(
  context: RequestContext,
  number?: number,
): Promise<GameView> {
  const board = await boardFor(context, number);
  const [attempt] = await Promise.all([
    findAttempt(context, dailyFleet(board.date)),
    // The page asks this next, if there is no attempt.
    isBarredOn(context.services.store, context.player, board.date),
  ]);
  if (attempt) return viewOf(context, attempt);
  const { services } = context;
  const setup = await setupOf(
    context,
    board,
    await fleetOf(context, board, services.store),
  );
  // The game is not stored before its first shot, but its fingerprint is shown.
  return {
    ...viewOf(context, { ...newGame(services, "", setup), side: 0 }),
    id: null,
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
  const latest = dailyNumber(localDate(context));
  if (number !== undefined && number > latest) {
    throw new Refusal({ reason: "not_found.daily" });
  }
  if (number !== undefined && number < latest) {
    return { kind: "daily", date: dailyDate(number), isPractice: true };
  }
  let date = localDate(context);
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

/** An attempt's salt is derived rather than random, because its fingerprint is shown before it is stored. */
async function setupOf(
  context: RequestContext,
  board: DailyBoard,
  layout: Layout,
): Promise<Setup> {
  const id = await attemptId(context, dailyFleet(board.date));
  return {
    ...soloSetup(context.player, RULES.classic, board, layout),
    salt: await context.services.secret.saltFor(id),
  };
}

/**
 * Whether the player has finished the board of a date, or can no longer try it.
 */
export async function hasPlayed(
  context: RequestContext,
  date: string,
): Promise<boolean> {
  const [attempt, isBarred] = await Promise.all([
    ifReadable(findAttempt(context, dailyFleet(date))),
    date === localDate(context) &&
    isBarredOn(context.services.store, context.player, date),
  ]);
  if (attempt === undefined) return false;
  return attempt ? attempt.state.phase.is === "over" : isBarred;
}

/** The query that names a past board. */
export const NumberQuery = v.object({ number: wholeNumber(1, 99_999) });
