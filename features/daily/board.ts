import type { Command } from "../../engine/match/commands.ts";
import { type Layout, randomLayout } from "../../engine/placement.ts";
import { RULES } from "../../engine/rules.ts";
import { dayNumber, isoDate } from "../../server/days.ts";
import { act, type Outcome } from "../../server/games/act.ts";
import { attemptId } from "../../server/games/attempts.ts";
import { findAttempt } from "../../server/games/own_game.ts";
import { soloSetup } from "../../server/games/setup.ts";
import { emptyView, type GameView, viewOf } from "../../server/games/view.ts";
import { Refusal } from "../../server/refusal.ts";
import { localTime, type Visit } from "../../server/services.ts";
import { decode, encode } from "../../server/store/format.ts";
import { formatFleet, parseFleet } from "../../server/store/game_text.ts";
import type { Reader } from "../../server/store/transaction.ts";
import { commitmentTo, proofOf } from "../proof/proof.ts";
import { dailyDate, dailyNumber } from "./calendar.ts";
import { DAILY, dailyFacts } from "./kind.ts";
import { dailyFleet, markOn } from "./marks.ts";
import { type DailyBoard, DailyBoardFormat, dailyKeys } from "./storage.ts";

/** The player's own date. */
export function today(visit: Visit): string {
  return isoDate(dayNumber(localTime(visit)));
}

/** Today's board, or a past one by its number, as the player sees it. */
export async function dailyView(
  visit: Visit,
  number?: number,
): Promise<GameView> {
  const board = await boardFor(visit, number);
  const attempt = await findAttempt(visit, dailyFleet(board.date));
  if (attempt) return viewOf(visit, attempt);
  const salt = await saltOf(visit, board);
  const proof = proofOf(
    RULES.classic,
    await fleetOf(visit, board, visit.services.store),
    salt,
  );
  return {
    ...emptyView(RULES.classic, DAILY, board),
    facts: { ...dailyFacts(board), commitment: commitmentTo(proof) },
  };
}

/** Starts or resumes an attempt at that board, with any first commands. */
export async function playDaily(
  visit: Visit,
  commands: Command[] = [],
  number?: number,
  shown?: string,
): Promise<Outcome> {
  const board = await boardFor(visit, number, shown);
  const id = await attemptId(visit, dailyFleet(board.date));
  return act(visit, id, commands, async (transaction) => {
    if (
      !board.isPractice &&
      await markOn(transaction, visit.player, board.date) === "played"
    ) {
      throw new Refusal({ reason: "already_played" });
    }
    const layout = await fleetOf(visit, board, transaction);
    // Stored too, so that a change of the site's secret cannot split a day's
    // players.
    if (await transaction.get(dailyKeys.board(board.date)) === null) {
      transaction.set(
        dailyKeys.board(board.date),
        encode(DailyBoardFormat, { fleet: formatFleet(layout) }),
        dailyKeys.board.lifetime,
      );
    }
    return {
      ...soloSetup(visit.player, RULES.classic, board, layout),
      salt: await saltOf(visit, board),
    };
  });
}

/**
 * A token for a page that shows this date's board as today's. Its first shot
 * lands on that board, though midnight has passed.
 */
export function shownToken(
  { services, player }: Visit,
  date: string,
): Promise<string> {
  return services.secret.saltFor(`shown ${date} to ${player}`);
}

async function boardFor(
  visit: Visit,
  number?: number,
  shown?: string,
): Promise<DailyBoard> {
  const latest = dailyNumber(today(visit));
  if (number !== undefined && number > latest) {
    throw new Refusal({ reason: "not_found.daily" });
  }
  if (number !== undefined && number < latest) {
    return { kind: "daily", date: dailyDate(number), isPractice: true };
  }
  let date = today(visit);
  for (const other of shown ? [latest - 1, latest + 1].map(dailyDate) : []) {
    if (shown === await shownToken(visit, other)) date = other;
  }
  const isSeen = !visit.isNew &&
    await markOn(visit.services.store, visit.player, date) === "seen";
  return isSeen
    ? { kind: "daily", date, isPractice: true }
    : { kind: "daily", date };
}

async function fleetOf(
  { services }: Visit,
  { date }: DailyBoard,
  reader: Reader,
): Promise<Layout> {
  const stored = decode(
    DailyBoardFormat,
    await reader.get(dailyKeys.board(date)),
  );
  if (stored) return parseFleet(stored.fleet);
  return randomLayout(
    RULES.classic,
    await services.secret.randomFor(`daily ${date}`),
  );
}

/**
 * The board shows its fingerprint before an attempt is stored, so this salt is
 * derived. It only ever hides this one fleet.
 */
async function saltOf(visit: Visit, board: DailyBoard): Promise<string> {
  return visit.services.secret.saltFor(
    await attemptId(visit, dailyFleet(board.date)),
  );
}
