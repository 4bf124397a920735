import type { Command } from "@/engine/match/commands.ts";
import { SIDES, type Terms, type TurnRule } from "@/engine/match/terms.ts";
import { pick, secureRandom } from "@/engine/random.ts";
import type { Rules } from "@/engine/rules.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { act, type Outcome } from "@/server/games/act.ts";
import { allKinds, CASUAL } from "@/server/games/kinds.ts";
import type { SeatedGame } from "@/server/games/load.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import {
  RULES_NAMES,
  rulesName,
  rulesQuery,
} from "@/server/games/rules_fields.ts";
import { duelSetup, type Setup, soloSetup } from "@/server/games/setup.ts";
import { emptyView, type GameView, viewOf } from "@/server/games/view.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import { derivedId } from "@/server/ids.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { UNREADABLE } from "@/server/store/format.ts";
import { tables } from "@/server/store/tables.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/** What a player asks of a new game. */
export interface GameRequest {
  rules: Rules;
  opponent?: string;
  turns: TurnRule;
  clock?: number;
  hider?: string;
  labels?: "xy";
  /** Sent by an empty board, so that all its first shots land in one game. */
  start?: string;
}

/**
 * Starts a game, with any first commands. Unfinished games stay as they are.
 */
export function startGame(
  context: RequestContext,
  request: GameRequest,
  commands: Command[] = [],
): Promise<Outcome> {
  const firesInDuel = LEVELS.some((it) => it === request.opponent) &&
    commands.some(({ type }) => type === "fire");
  // The engine would refuse this too, but only after slowly hiding a fleet.
  if (firesInDuel) throw new Refusal({ reason: "not_started" });
  const asked = request.hider ?? request.opponent;
  const kind = allKinds(context.services).find((it) =>
    asked && it.request?.value === asked
  );
  return kind?.request?.start(context, request, commands) ??
    startFrom(context, request, commands, () => casualSetup(context, request));
}

/**
 * Starts the game that a setup gives, unless this request has done so already.
 */
export function startFrom(
  context: RequestContext,
  request: GameRequest,
  commands: Command[],
  setup: (transaction: Transaction) => Setup | Promise<Setup>,
): Promise<Outcome> {
  return act(context, idFor(context, request), commands, setup);
}

/** The board that a refused request came from: its game, or an empty one. */
export async function viewOfStart(
  context: RequestContext,
  request: GameRequest,
): Promise<GameView> {
  const game = await findOwnGame(context, idFor(context, request));
  return game ? viewOf(context, game) : emptyView(request.rules);
}

/**
 * The player's latest unfinished solo game, under these rules or any. If there
 * is none but one is damaged, it returns the refusal for that.
 */
export async function currentGame(
  context: RequestContext,
  rules?: Rules,
): Promise<SeatedGame | Refusal | undefined> {
  if (context.isNew) return undefined;
  const { store } = context.services;
  const ids = rules ? [rulesName(rules)] : RULES_NAMES;
  const found = await Promise.all(ids.map((rules) => {
    const game = store.get(tables.resumed(context.player, rules))
      .then((id) => findOwnGame(context, String(id)));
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
  { player, idempotencyKey }: RequestContext,
  { start }: Pick<GameRequest, "start">,
): string {
  return derivedId(player, "start", start || idempotencyKey);
}

async function casualSetup(
  context: RequestContext,
  request: GameRequest,
): Promise<Setup> {
  if (!request.opponent) return huntSetup(context, request, CASUAL.id);
  const level = LEVELS.find((it) => it === request.opponent);
  return duelSetup(
    context,
    duelTerms(request, CASUAL.id),
    level
      ? [{ kind: "player", id: context.player }, { kind: "computer", level }]
      : [await namedSeat(context), { kind: "open" }],
  );
}

/** The hunt of this kind that a request asks for. */
export function huntSetup(
  { player }: RequestContext,
  { rules, clock, labels }: GameRequest,
  kind: string,
): Setup {
  const setup = soloSetup(player, rules, { kind });
  return {
    ...setup,
    terms: { ...setup.terms, ...clock && { clock }, ...labels && { labels } },
  };
}

/** The terms of a duel of this kind. Who fires first is random. */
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
