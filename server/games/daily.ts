import type { Command } from "../../engine/match/commands.ts";
import { hasWon } from "../../engine/match/standing.ts";
import { type Layout, randomLayout } from "../../engine/placement.ts";
import { secureRandom } from "../../engine/random.ts";
import { RULES } from "../../engine/rules.ts";
import { DAY, isoDate } from "../days.ts";
import { readFigures } from "../history/statistics.ts";
import { derivedId } from "../ids.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { cached } from "../store/cached.ts";
import { decode, encode } from "../store/format.ts";
import { DailyBoardFormat, ExpertFormat } from "../store/formats.ts";
import { formatFleet, parseFleet } from "../store/game_text.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { act, type Outcome } from "./act.ts";
import { findOwnGame } from "./load.ts";
import { expertOn } from "./review.ts";
import { soloSetup } from "./setup.ts";
import { emptyView, type GameView, viewOf } from "./view.ts";

// Every attempt holds its own copy of the fleet.
const KEEP_BOARD = 7 * DAY;

/** How a finished attempt compares. */
export interface DailyResult {
  date: string;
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

/** Today's board as the player sees it, started or not. */
export async function todaysView(visit: Visit): Promise<GameView> {
  const date = today(visit);
  const attempt = await findOwnGame(visit, attemptId(visit, date));
  return attempt
    ? viewOf(attempt)
    : emptyView(RULES.classic, { kind: "daily", date });
}

/** Starts or resumes today's attempt, with any first commands. */
export function playDaily(
  visit: Visit,
  commands: Command[] = [],
): Promise<Outcome> {
  const date = today(visit);
  return act(visit, attemptId(visit, date), commands, async (transaction) => {
    const layout = await fleetOfTheDay(transaction, date);
    return soloSetup(
      visit.player,
      RULES.classic,
      { kind: "daily", date },
      layout,
    );
  });
}

/** Compares a finished attempt with everybody's; undefined for other games. */
export async function dailyResult(
  visit: Visit,
  view: GameView,
): Promise<DailyResult | undefined> {
  const { source } = view.terms;
  if (source.kind !== "daily" || view.phase.is !== "over") return undefined;
  const { date } = source;
  const { store, now } = visit.services;
  const expertRun = cached(
    store,
    { key: keys.dailyExpert(date), expireIn: KEEP_BOARD },
    ExpertFormat,
    async () => ({ shots: await expertOn(visit.services, view) }),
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
  return {
    date,
    expertShots: expert instanceof Refusal ? null : expert.shots,
    scores,
    players: playersUnder(Infinity),
    place: hasWon(view) ? playersUnder(view.you.shots.length) + 1 : null,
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
): Promise<Layout> {
  const key = keys.dailyBoard(date);
  const board = decode(DailyBoardFormat, await transaction.get(key));
  if (board) return parseFleet(board.fleet);
  const layout = randomLayout(RULES.classic, secureRandom);
  const fleet = formatFleet(layout);
  transaction.set(key, encode(DailyBoardFormat, { fleet }), KEEP_BOARD);
  return layout;
}

function today({ services }: Visit): string {
  return isoDate(services.now());
}

/** One id per player and day is what makes it one attempt. */
function attemptId({ player }: Visit, date: string): string {
  return derivedId(player, "daily", date);
}
