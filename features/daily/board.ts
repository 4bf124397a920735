import type { Command } from "../../engine/match/commands.ts";
import { type Layout, randomLayout } from "../../engine/placement.ts";
import { RULES } from "../../engine/rules.ts";
import { dayNumber, isoDate } from "../../server/days.ts";
import { act, type Outcome } from "../../server/games/act.ts";
import {
  attemptId,
  type CommonFleet,
  findAttempt,
} from "../../server/games/attempts.ts";
import { soloSetup } from "../../server/games/setup.ts";
import { emptyView, type GameView, viewOf } from "../../server/games/view.ts";
import { derivedId } from "../../server/ids.ts";
import { Refusal } from "../../server/refusal.ts";
import { localTime, type Visit } from "../../server/services.ts";
import { decode, encode } from "../../server/store/format.ts";
import { formatFleet, parseFleet } from "../../server/store/game_text.ts";
import type { Reader } from "../../server/store/transaction.ts";
import { commitmentTo, proofOf } from "../proof/proof.ts";
import { dailyDate, dailyNumber } from "./calendar.ts";
import { DAILY, dailyFacts } from "./kind.ts";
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
  const board = boardFor(visit, number);
  const attempt = await findAttempt(visit, commonFleet(board));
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
): Promise<Outcome> {
  const board = boardFor(visit, number);
  const id = await attemptId(visit, commonFleet(board));
  return act(visit, id, commands, async (transaction) => {
    if (!board.isPractice && await hasErasedToday(visit, transaction)) {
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

/** Whether the player had begun today's board when they erased their data. */
export async function hasErasedToday(
  visit: Visit,
  reader: Reader = visit.services.store,
): Promise<boolean> {
  return await reader.get(playedKey(visit.player, today(visit))) !== null;
}

/**
 * If the player has begun today's board, notes that it is played for these
 * players too.
 */
export async function keepPlayedToday(
  visit: Visit,
  players: string[],
): Promise<void> {
  const board = boardFor(visit);
  await visit.services.store.transact(visit.player, async (transaction) => {
    const attempt = await findAttempt(visit, commonFleet(board));
    if (!attempt && !await hasErasedToday(visit, transaction)) return;
    for (const player of players) {
      transaction.set(
        playedKey(player, board.date),
        {},
        dailyKeys.played.lifetime,
      );
    }
  });
}

function commonFleet({ kind, date }: DailyBoard): CommonFleet {
  return { kind, name: date };
}

function boardFor(visit: Visit, number?: number): DailyBoard {
  const latest = dailyNumber(today(visit));
  if (number === undefined || number === latest) {
    return { kind: "daily", date: today(visit) };
  }
  if (number > latest) throw new Refusal({ reason: "not_found.daily" });
  return { kind: "daily", date: dailyDate(number), isPractice: true };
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

/** It holds a hash, which links it to nobody who lacks the cookie. */
function playedKey(player: string, date: string): Deno.KvKey {
  return dailyKeys.played(date, derivedId(player, "played", date));
}

/**
 * The board shows its fingerprint before an attempt is stored, so this salt is
 * derived. It only ever hides this one fleet.
 */
async function saltOf(visit: Visit, board: DailyBoard): Promise<string> {
  return visit.services.secret.saltFor(
    await attemptId(visit, commonFleet(board)),
  );
}
