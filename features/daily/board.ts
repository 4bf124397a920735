import type { Command } from "../../engine/match/commands.ts";
import { type Layout, randomLayout } from "../../engine/placement.ts";
import { RULES } from "../../engine/rules.ts";
import {
  dailyDate,
  dailyNumber,
  DAY,
  dayNumber,
  isoDate,
} from "../../server/days.ts";
import type { Outcome } from "../../server/games/act.ts";
import {
  attemptId,
  findAttempt,
  playAttempt,
  type SharedFleet,
} from "../../server/games/attempts.ts";
import { soloSetup } from "../../server/games/setup.ts";
import { emptyView, type GameView, viewOf } from "../../server/games/view.ts";
import { derivedId } from "../../server/ids.ts";
import { Refusal } from "../../server/refusal.ts";
import { localTime, type Visit } from "../../server/services.ts";
import { decode, encode } from "../../server/store/format.ts";
import { DailyBoardFormat } from "../../server/store/formats.ts";
import { formatFleet, parseFleet } from "../../server/store/game_text.ts";
import { keys } from "../../server/store/keys.ts";
import type { Reader } from "../../server/store/transaction.ts";
import { commitmentTo, proofOf } from "../proof/proof.ts";

/**
 * How long what is stored of one day's board is kept. Each attempt has its own
 * copy.
 */
export const KEEP_BOARD = 7 * DAY;

// A date is today, somewhere on Earth, for just over two days.
const KEEP_PLAYED = 3 * DAY;

type Board = Extract<SharedFleet, { kind: "daily" }>;

/** The player's own date. */
export function today(visit: Visit): string {
  return isoDate(dayNumber(localTime(visit)));
}

/** Today's board, or a past one by its number, as the player sees it. */
export async function dailyView(
  visit: Visit,
  number?: number,
): Promise<GameView> {
  const board = boardFor(visit, number);
  const attempt = await findAttempt(visit, board);
  if (attempt) return viewOf(attempt);
  const salt = await saltOf(visit, board);
  const proof = proofOf(
    RULES.classic,
    await fleetOf(visit, board, visit.services.store),
    salt,
  );
  return {
    ...emptyView(RULES.classic, board),
    commitment: commitmentTo(proof),
  };
}

/** Starts or resumes an attempt at that board, with any first commands. */
export function playDaily(
  visit: Visit,
  commands: Command[] = [],
  number?: number,
): Promise<Outcome> {
  const board = boardFor(visit, number);
  return playAttempt(visit, board, commands, async (transaction) => {
    if (!board.isPractice && await hasErasedToday(visit, transaction)) {
      throw new Refusal({ reason: "already_played" });
    }
    const layout = await fleetOf(visit, board, transaction);
    // Stored too, so that a change of the site's secret cannot split a day's
    // players.
    if (await transaction.get(keys.dailyBoard(board.date)) === null) {
      transaction.set(
        keys.dailyBoard(board.date),
        encode(DailyBoardFormat, { fleet: formatFleet(layout) }),
        KEEP_BOARD,
      );
    }
    return {
      ...soloSetup(visit.player, RULES.classic, board, layout),
      salt: await saltOf(visit, board),
    };
  });
}

/** Whether the player had begun today's board when they erased their data. */
export async function hasErasedToday(
  visit: Visit,
  reader: Reader = visit.services.store,
): Promise<boolean> {
  return await reader.get(playedKey(visit.player, today(visit))) !== null;
}

/**
 * Before an erasure: notes that today's board is played, for the next id too.
 */
export async function keepPlayedToday(
  visit: Visit,
  nextPlayer: string,
): Promise<void> {
  const board = boardFor(visit);
  await visit.services.store.transact(visit.player, async (transaction) => {
    const attempt = await transaction.get(
      keys.game(await attemptId(visit, board)),
    );
    if (!attempt && !await hasErasedToday(visit, transaction)) return;
    for (const player of [visit.player, nextPlayer]) {
      transaction.set(playedKey(player, board.date), {}, KEEP_PLAYED);
    }
  });
}

function boardFor(visit: Visit, number?: number): Board {
  const latest = dailyNumber(today(visit));
  if (number === undefined || number === latest) {
    return { kind: "daily", date: today(visit) };
  }
  if (number > latest) throw new Refusal({ reason: "not_found.daily" });
  return { kind: "daily", date: dailyDate(number), isPractice: true };
}

async function fleetOf(
  { services }: Visit,
  { date }: Board,
  reader: Reader,
): Promise<Layout> {
  const stored = decode(
    DailyBoardFormat,
    await reader.get(keys.dailyBoard(date)),
  );
  if (stored) return parseFleet(stored.fleet);
  return randomLayout(
    RULES.classic,
    await services.secret.randomFor(`daily ${date}`),
  );
}

/** It holds a hash, which links it to nobody who lacks the cookie. */
function playedKey(player: string, date: string): Deno.KvKey {
  return keys.dailyPlayed(date, derivedId(player, "played", date));
}

/**
 * The board shows its fingerprint before an attempt is stored, so this salt is
 * derived. It only ever hides this one fleet.
 */
async function saltOf(visit: Visit, board: Board): Promise<string> {
  return visit.services.secret.saltFor(await attemptId(visit, board));
}
