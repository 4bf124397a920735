import type { Side, TurnRule } from "../../engine/match.ts";
import { pick, secureRandom } from "../../engine/random.ts";
import { RULES_IDS, type RulesId } from "../../engine/rules.ts";
import { derivedId, randomId } from "../ids.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { randomFleet } from "../store/fleet_text.ts";
import {
  type GameRecord,
  type Opponent,
  UNREADABLE,
  VERSION,
} from "../store/formats.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { applyShot } from "./moves.ts";
import { isOver, replay, type SeatedGame } from "./replay.ts";
import { findOwnGame, NO_COOKIE, saveGame } from "./saved_games.ts";
import { emptyView, type View, viewOf } from "./view.ts";

/** What a new game needs besides its version, times and moves. */
export type Setup = Pick<GameRecord, "rules" | "seats" | "duel" | "daily">;

/** What the visitor asks of a new game. */
export interface GameRequest {
  rules: RulesId;
  opponent?: Opponent;
  turns: TurnRule;
  /** A first shot. */
  target?: string;
  /** A key from the page: requests that share one share one game. */
  start?: string;
}

/** A game, and whether this request is the one that made it. */
export interface Opened {
  game: SeatedGame;
  created: boolean;
}

/** Starts a game. Any unfinished one stays as it is. */
export function startGame(
  visit: Visit,
  { rules, opponent, turns, target, start }: GameRequest,
): Promise<Opened> {
  const { visitor } = visit;
  // The page that holds a start key came with a cookie, so it was not kept.
  if (start && visit.isNew) throw new Refusal("cookie_needed", NO_COOKIE);
  const id = start ? startedId(visit, start) : randomId();
  const first = pick<Side>([0, 1], secureRandom);
  return openGame(
    visit,
    id,
    () =>
      opponent
        ? duelSetup(rules, { opponent, turns, first }, visitor)
        : soloSetup(rules, randomFleet(rules), visitor),
    target,
  );
}

/** The board that a refused request came from: its game, or an empty one. */
export async function viewOfStart(
  visit: Visit,
  { rules, start }: GameRequest,
): Promise<View> {
  const game = start && await findOwnGame(visit, startedId(visit, start));
  return game ? viewOf(game) : emptyView(rules);
}

function startedId({ visitor }: Visit, start: string): string {
  return derivedId(visitor, "start", start);
}

/**
 * The visitor's game with this id, made from `setup` if it is not there yet,
 * with a shot at `target` in the same commit.
 */
export function openGame(
  visit: Visit,
  id: string,
  setup: (transaction: Transaction) => Setup | Promise<Setup>,
  target?: string,
): Promise<Opened> {
  const { services } = visit;
  return services.store.transact(id, async (transaction) => {
    const found = await findOwnGame(visit, id, transaction);
    const game = found ?? newGame(visit, id, await setup(transaction));
    const created = !found;
    if (target !== undefined) await applyShot(services, game, target);
    if (created || target !== undefined) {
      await saveGame(services, transaction, game, { newlySeated: created });
    }
    return { game, created };
  });
}

/** A game that is not stored yet, counted against the rate limit. */
export function newGame(visit: Visit, id: string, setup: Setup): SeatedGame {
  visit.services.limits.countNewGame(visit.address);
  const now = visit.services.now();
  const times = { created: now, updated: now };
  const record: GameRecord = {
    version: VERSION,
    ...times,
    ...setup,
    moves: [],
  };
  return { ...replay(id, record), side: 0 };
}

/** A solo hunt for this fleet. */
export function soloSetup(
  rules: RulesId,
  fleet: string[],
  visitor: string,
): Setup {
  return {
    rules,
    seats: [{ visitor, fleet: [], ready: true }, { fleet, ready: true }],
  };
}

/** A duel with random fleets. A friend's seat is open unless `guest` has it. */
export function duelSetup(
  rules: RulesId,
  duel: { opponent: Opponent; turns: TurnRule; first: Side },
  host: string,
  guest?: string,
): Setup {
  const isFriend = duel.opponent === "friend";
  return {
    rules,
    duel: isFriend && !guest ? { ...duel, invitation: randomId() } : duel,
    seats: [
      { visitor: host, fleet: randomFleet(rules), ready: false },
      { visitor: guest, fleet: randomFleet(rules), ready: !isFriend },
    ],
  };
}

/**
 * The unfinished solo game that the visitor last played, under these rules or
 * any. Failing that, the refusal for one that cannot be opened, if any.
 */
export async function currentGame(
  visit: Visit,
  rules?: RulesId,
): Promise<SeatedGame | Refusal | undefined> {
  if (visit.isNew) return undefined;
  const { store } = visit.services;
  const found = await Promise.all((rules ? [rules] : RULES_IDS).map((rules) => {
    const game = store.get(keys.current(visit.visitor, rules))
      .then((id) => findOwnGame(visit, String(id)));
    return orRefusal(game, UNREADABLE);
  }));
  const [latest] = found
    .flatMap((it) => it && !(it instanceof Refusal) && !isOver(it) ? [it] : [])
    .sort((a, b) => b.record.updated - a.record.updated);
  return latest ?? found.find((it) => it instanceof Refusal);
}
