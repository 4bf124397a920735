import type { Command } from "../../engine/match/commands.ts";
import { SIDES, type Terms, type TurnRule } from "../../engine/match/terms.ts";
import { pick, secureRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules.ts";
import { LEVELS } from "../../engine/solver/choose_shot.ts";
import { friendlySeat } from "../identity/profile.ts";
import { derivedId } from "../ids.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { UNREADABLE } from "../store/format.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { act, type Outcome } from "./act.ts";
import { allKinds, CASUAL } from "./kinds.ts";
import type { SeatedGame } from "./load.ts";
import { findOwnGame } from "./own_game.ts";
import { RULES_NAMES, rulesName, rulesQuery } from "./rules_fields.ts";
import { duelSetup, type Setup, soloSetup } from "./setup.ts";
import { emptyView, type GameView, viewOf } from "./view.ts";

/** What a player asks of a new game. */
export interface GameRequest {
  rules: Rules;
  opponent?: string;
  turns: TurnRule;
  clock?: number;
  hider?: string;
  /** Sent by an empty board, so that all its first shots land in one game. */
  start?: string;
}

/**
 * Starts a game, with any first commands. Unfinished games stay as they are.
 */
export function startGame(
  visit: Visit,
  request: GameRequest,
  commands: Command[] = [],
): Promise<Outcome> {
  const firesInDuel = LEVELS.some((it) => it === request.opponent) &&
    commands.some(({ type }) => type === "fire");
  // The engine would say the same, but only after Admiral had hidden a fleet.
  if (firesInDuel) throw new Refusal({ reason: "not_started" });
  const asked = request.hider ?? request.opponent;
  const kind = allKinds(visit.services).find((it) =>
    asked && it.request?.value === asked
  );
  return kind?.request?.start(visit, request, commands) ??
    startFrom(visit, request, commands, () => casualSetup(visit, request));
}

/**
 * Starts the game that a setup gives, unless this request has done so already.
 */
export function startFrom(
  visit: Visit,
  request: GameRequest,
  commands: Command[],
  setup: (transaction: Transaction) => Setup | Promise<Setup>,
): Promise<Outcome> {
  return act(visit, idFor(visit, request), commands, setup);
}

/** The board that a refused request came from: its game, or an empty one. */
export async function viewOfStart(
  visit: Visit,
  request: GameRequest,
): Promise<GameView> {
  const game = await findOwnGame(visit, idFor(visit, request));
  return game ? viewOf(visit, game) : emptyView(request.rules);
}

/**
 * The unfinished solo game that the player last played, under these or any
 * rules. Failing that, the refusal for one that cannot be opened, if any.
 */
export async function currentGame(
  visit: Visit,
  rules?: Rules,
): Promise<SeatedGame | Refusal | undefined> {
  if (visit.isNew) return undefined;
  const { store } = visit.services;
  const ids = rules ? [rulesName(rules)] : RULES_NAMES;
  const found = await Promise.all(ids.map((rules) => {
    const game = store.get(keys.resumed(visit.player, rules))
      .then((id) => findOwnGame(visit, String(id)));
    return orRefusal(game, UNREADABLE);
  }));
  const [latest] = found
    .flatMap((it) => it && !(it instanceof Refusal) ? [it] : [])
    .filter(({ state }) => state.phase.is !== "over")
    .filter(({ state }) =>
      !rules || rulesQuery(state.terms.rules) === rulesQuery(rules)
    )
    .sort((a, b) => b.stored.updated - a.stored.updated);
  return latest ?? found.find((it) => it instanceof Refusal);
}

/** A repeated request arrives at the same id, and so finds its own game. */
function idFor(
  { player, key }: Visit,
  { start }: Pick<GameRequest, "start">,
): string {
  return derivedId(player, "start", start || key);
}

async function casualSetup(visit: Visit, request: GameRequest): Promise<Setup> {
  if (!request.opponent) return huntSetup(visit, request, CASUAL.id);
  const level = LEVELS.find((it) => it === request.opponent);
  return duelSetup(
    visit,
    duelTerms(request, CASUAL.id),
    level
      ? [{ kind: "player", id: visit.player }, { kind: "computer", level }]
      : [await friendlySeat(visit), { kind: "open" }],
  );
}

/** The hunt of this kind that a request asks for. */
export function huntSetup(
  { player }: Visit,
  { rules, clock }: GameRequest,
  kind: string,
): Setup {
  const setup = soloSetup(player, rules, { kind });
  return clock ? { ...setup, terms: { ...setup.terms, clock } } : setup;
}

/** The terms of a duel of this kind. A toss says who fires first. */
export function duelTerms(
  { rules, turns, clock }: GameRequest,
  kind: string,
): Terms {
  return {
    rules,
    turns,
    clock,
    first: pick(SIDES, secureRandom),
    source: { kind },
  };
}
