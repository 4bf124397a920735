import type { Command } from "../../engine/match/commands.ts";
import { hasWon } from "../../engine/match/standing.ts";
import { type Layout, randomLayout } from "../../engine/placement.ts";
import { secureRandom } from "../../engine/random.ts";
import { RULES } from "../../engine/rules.ts";
import { DAY, dayNumber, isoDate } from "../days.ts";
import { readFigures } from "../history/statistics.ts";
import { derivedId } from "../ids.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import { localTime, type Visit } from "../services.ts";
import { cached } from "../store/cached.ts";
import { decode, encode } from "../store/format.ts";
import { DailyBoardFormat, ExpertFormat } from "../store/formats.ts";
import { formatFleet, parseFleet } from "../store/game_text.ts";
import { keys } from "../store/keys.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { act, type Outcome } from "./act.ts";
import { findOwnGame, ownGame } from "./look.ts";
import { expertOn } from "./review.ts";
import { soloSetup } from "./setup.ts";
import { emptyView, type GameView, viewOf } from "./view.ts";
import type { LoadedGame } from "./load.ts";

// Every attempt holds its own copy of the fleet.
const KEEP_BOARD = 7 * DAY;
// A date is today, somewhere on Earth, for just over two days.
const KEEP_PLAYED = 3 * DAY;
const FIRST_DAY = dayNumber("2026-12-25");

/** Honest play all but never needs fewer shots; docs/solver.md has the odds. */
export const FEWEST_CHARTED = 22;

/** How a finished attempt compares. */
export interface DailyResult {
  /** The first daily board is number 1. */
  number: number;
  /** Null while the solver is too busy to say. */
  expertShots: number | null;
  /** How many players cleared the board in each number of shots. */
  scores: { shots: number; players: number }[];
  players: number;
  /** The share of the others who needed more shots, if that can be said. */
  betterThan?: number;
  streak: number;
  /** Zero if a newer board is already out. */
  secondsToNext: number;
}

/** Today's board as the player sees it, started or not. */
export async function todaysView(visit: Visit): Promise<GameView> {
  const date = today(visit);
  const attempt = await findOwnGame(visit, await attemptId(visit, date));
  return attempt
    ? viewOf(attempt)
    : emptyView(RULES.classic, { kind: "daily", date });
}

/** Starts or resumes today's attempt, with any first commands. */
export async function playDaily(
  visit: Visit,
  commands: Command[] = [],
): Promise<Outcome> {
  const date = today(visit);
  return act(
    visit,
    await attemptId(visit, date),
    commands,
    async (transaction) => {
      if (await hasErasedToday(visit, transaction)) {
        throw new Refusal({ reason: "already_played" });
      }
      const layout = await fleetOfTheDay(transaction, date);
      return soloSetup(
        visit.player,
        RULES.classic,
        { kind: "daily", date },
        layout,
      );
    },
  );
}

/** Compares a finished attempt with everybody's; undefined for other games. */
export async function dailyResult(
  visit: Visit,
  view: GameView,
): Promise<DailyResult | undefined> {
  const { source } = view.terms;
  if (source.kind !== "daily" || view.phase.is !== "over") return undefined;
  const { date } = source;
  const { store } = visit.services;
  const expertRun = cached(
    store,
    { key: keys.dailyExpert(date), expireIn: KEEP_BOARD },
    ExpertFormat,
    async () => ({
      shots: await expertOn(visit, await ownGame(visit, view.id!)),
    }),
  );
  const [expert, figures, counters] = await Promise.all([
    orRefusal(expertRun, ["busy"]),
    readFigures(visit),
    store.list(keys.dailyScores(date), 100),
  ]);
  const scores = counters.reverse().map(({ key, value }) => ({
    shots: Number(key.at(-1)),
    players: Number(value),
  })).filter(({ shots }) => shots >= FEWEST_CHARTED);
  const playersOver = (limit: number): number =>
    scores.reduce((sum, it) => sum + (it.shots > limit ? it.players : 0), 0);
  const own = view.you.shots.length;
  const players = playersOver(0);
  const isRanked = hasWon(view) && players > 1 &&
    scores.some(({ shots }) => shots === own);
  return {
    number: dayNumber(date) - FIRST_DAY + 1,
    expertShots: expert instanceof Refusal ? null : expert.shots,
    scores,
    players,
    betterThan: isRanked ? playersOver(own) / (players - 1) : undefined,
    streak: figures?.streak ?? 0,
    secondsToNext: Math.max(
      0,
      Math.ceil((Date.parse(date) + DAY - localTime(visit)) / 1000),
    ),
  };
}

/** First players who race all check this key, so one draw wins for all. */
async function fleetOfTheDay(
  transaction: Transaction,
  date: string,
): Promise<Layout> {
  const key = keys.dailyBoard(date);
  const board = decode(DailyBoardFormat, await transaction.get(key));
  if (board) return parseFleet(board.fleet);
  const layout = randomLayout(RULES.classic, secureRandom);
  const fleet = formatFleet(layout);
  transaction.set(key, encode(DailyBoardFormat, { fleet }), KEEP_BOARD);
  return layout;
}

/** Whether the player had begun today's board when they erased their data. */
export async function hasErasedToday(
  visit: Visit,
  reader: Reader = visit.services.store,
): Promise<boolean> {
  return await reader.get(playedKey(visit.player, today(visit))) !== null;
}

/** Before an erasure: notes that today's board is played, for the next id too. */
export async function keepPlayedToday(
  visit: Visit,
  nextPlayer: string,
): Promise<void> {
  const date = today(visit);
  await visit.services.store.transact(visit.player, async (transaction) => {
    const attempt = await transaction.get(
      keys.game(await attemptId(visit, date)),
    );
    if (!attempt && !await hasErasedToday(visit, transaction)) return;
    for (const player of [visit.player, nextPlayer]) {
      transaction.set(playedKey(player, date), {}, KEEP_PLAYED);
    }
  });
}

/** It holds a hash, which links it to nobody who lacks the cookie. */
function playedKey(player: string, date: string): Deno.KvKey {
  return keys.dailyPlayed(date, derivedId(player, "played", date));
}

function today(visit: Visit): string {
  return isoDate(dayNumber(localTime(visit)));
}

/** Makes an attempt that came from another device the player's own, unless they have one. */
export async function adoptAttempt(
  visit: Visit,
  { id, state: { terms: { source } } }: LoadedGame,
): Promise<void> {
  if (
    source.kind !== "daily" ||
    await findOwnGame(visit, await attemptId(visit, source.date))
  ) return;
  await visit.services.store.transact(visit.player, (transaction) => {
    transaction.set(keys.current(visit.player, source.date), id, KEEP_PLAYED);
  });
}

/** One id per player and day is what makes it one attempt. */
async function attemptId(
  { player, isNew, services }: Visit,
  date: string,
): Promise<string> {
  const adopted = isNew
    ? null
    : await services.store.get(keys.current(player, date));
  return String(adopted ?? derivedId(player, "daily", date));
}
