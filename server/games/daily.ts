import { DAY, isoDate } from "../days.ts";
import { readFigures } from "../history/personal_record.ts";
import { derivedId } from "../ids.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { cached } from "../store/cached.ts";
import { randomFleet } from "../store/fleet_text.ts";
import {
  DailyBoardFormat,
  decode,
  ExpertFormat,
  VERSION,
} from "../store/formats.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import type { SeatedGame } from "./replay.ts";
import { expertOn } from "./review.ts";
import { findOwnGame } from "./saved_games.ts";
import { type Opened, openGame, soloSetup } from "./start.ts";
import { emptyView, type View, viewOf } from "./view.ts";

// Every attempt holds its own copy of the fleet.
const KEEP_BOARD = 7 * DAY;

/** How a finished attempt compares. */
export interface DailyResult {
  /** Null while the solver is too busy to say. */
  expertShots: number | null;
  /** How many players cleared the board in each number of shots. */
  scores: { shots: number; players: number }[];
  players: number;
  /** One more than the players who needed fewer shots; null after giving up. */
  place: number | null;
  streak: number;
  /** Zero if a newer board is already out. */
  secondsToNext: number;
}

/** Today's board as the visitor sees it, started or not. */
export async function todaysView(visit: Visit): Promise<View> {
  const daily = today(visit);
  const attempt = await findOwnGame(visit, attemptId(visit, daily));
  return attempt ? viewOf(attempt) : { ...emptyView("classic"), daily };
}

/** Starts or resumes today's attempt, with a shot if there is a `target`. */
export function playDaily(visit: Visit, target?: string): Promise<Opened> {
  const daily = today(visit);
  return openGame(visit, attemptId(visit, daily), async (transaction) => {
    const fleet = await fleetOfTheDay(transaction, daily);
    return { ...soloSetup("classic", fleet, visit.visitor), daily };
  }, target);
}

/** Compares a finished attempt at the board of this date with everybody's. */
export async function dailyResult(
  visit: Visit,
  game: SeatedGame,
  date: string,
): Promise<DailyResult> {
  const { store, now } = visit.services;
  const expertRun = cached(
    store,
    { key: keys.dailyExpert(date), expireIn: KEEP_BOARD },
    ExpertFormat,
    async () => ({
      version: VERSION,
      shots: await expertOn(visit, game),
    } as const),
  );
  const [expert, figures, counters] = await Promise.all([
    orRefusal(expertRun, ["busy"]),
    readFigures(visit),
    store.list(keys.dailyScores(date), 100),
  ]);
  const scores = counters.reverse().map(({ key, value }) => ({
    shots: Number(key.at(-1)),
    players: Number(value),
  }));
  const playersUnder = (limit: number): number =>
    scores.reduce((sum, it) => sum + (it.shots < limit ? it.players : 0), 0);
  const { status, guesses } = viewOf(game);
  return {
    expertShots: expert instanceof Refusal ? null : expert.shots,
    scores,
    players: playersUnder(Infinity),
    place: status === "won" ? playersUnder(guesses) + 1 : null,
    streak: figures?.streak ?? 0,
    secondsToNext: Math.max(
      0,
      Math.ceil((Date.parse(date) + DAY - now()) / 1000),
    ),
  };
}

/** First players who race all check this key, so one draw wins for all. */
async function fleetOfTheDay(
  transaction: Transaction,
  date: string,
): Promise<string[]> {
  const key = keys.dailyBoard(date);
  const board = decode(DailyBoardFormat, await transaction.get(key));
  if (board) return board.fleet;
  const fleet = randomFleet("classic");
  transaction.set(key, { version: VERSION, fleet }, KEEP_BOARD);
  return fleet;
}

function today({ services }: Visit): string {
  return isoDate(services.now());
}

/** One id per visitor and day is what makes it one attempt. */
function attemptId({ visitor }: Visit, date: string): string {
  return derivedId(visitor, "daily", date);
}
