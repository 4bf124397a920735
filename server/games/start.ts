import type { Command } from "../../engine/match/commands.ts";
import {
  type Seat,
  SIDES,
  type Terms,
  type TurnRule,
} from "../../engine/match/terms.ts";
import { pick, secureRandom } from "../../engine/random.ts";
import { type Rules, RULES_IDS } from "../../engine/rules.ts";
import { LEVELS } from "../../engine/solver/choose_shot.ts";
import { GHOST_PAR } from "../../engine/solver/strength.ts";
import { meetAnyone, USUAL_QUEUE } from "../../features/queue/pairing.ts";
import { friendlySeat } from "../identity/profile.ts";
import { derivedId } from "../ids.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { UNREADABLE } from "../store/format.ts";
import { keys } from "../store/keys.ts";
import { act, type Outcome } from "./act.ts";
import type { SeatedGame } from "./load.ts";
import { findOwnGame } from "./own_game.ts";
import type { Opponent } from "./public_json.ts";
import { duelSetup, type Setup, soloSetup } from "./setup.ts";
import { emptyView, type GameView, viewOf } from "./view.ts";

/** What a player asks of a new game. */
export interface GameRequest {
  rules: Rules;
  opponent?: Opponent;
  turns: TurnRule;
  clock?: number;
  hider?: "ghost";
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
  if (request.hider && (request.opponent || !GHOST_PAR[request.rules.id])) {
    throw new Refusal({ reason: "invalid_field.ghost" });
  }
  if (request.opponent === "anyone") {
    return meetAnyone(
      visit,
      duelTerms(
        { ...request, clock: request.clock ?? USUAL_QUEUE.clock },
        "queue",
      ),
    );
  }
  return act(
    visit,
    idFor(visit, request),
    commands,
    () => setupFor(visit, request),
  );
}

/** The board that a refused request came from: its game, or an empty one. */
export async function viewOfStart(
  visit: Visit,
  request: GameRequest,
): Promise<GameView> {
  const game = await findOwnGame(visit, idFor(visit, request));
  return game ? viewOf(game) : emptyView(request.rules);
}

/**
 * The unfinished solo game that the player last played, under these or any
 * built-in rules. Failing that, the refusal for one that cannot be opened, if any.
 */
export async function currentGame(
  visit: Visit,
  rules?: string,
): Promise<SeatedGame | Refusal | undefined> {
  if (visit.isNew) return undefined;
  const { store } = visit.services;
  const ids = RULES_IDS.filter((id) => !rules || id === rules);
  const found = await Promise.all(ids.map((rules) => {
    const game = store.get(keys.current(visit.player, rules))
      .then((id) => findOwnGame(visit, String(id)));
    return orRefusal(game, UNREADABLE);
  }));
  const [latest] = found
    .flatMap((it) => it && !(it instanceof Refusal) ? [it] : [])
    .filter(({ state }) => state.phase.is !== "over")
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

async function setupFor(visit: Visit, request: GameRequest): Promise<Setup> {
  const { rules, opponent, clock, hider } = request;
  const own: Seat = { kind: "player", id: visit.player };
  if (!opponent) {
    const setup = soloSetup(
      visit.player,
      rules,
      { kind: hider ?? "casual" },
    );
    return clock ? { ...setup, terms: { ...setup.terms, clock } } : setup;
  }
  if (opponent === "local") {
    return duelSetup(visit, duelTerms(request, "local"), [own, own]);
  }
  if (opponent === "challengers") {
    return duelSetup(visit, {
      ...duelTerms(request, "draft"),
      clock: undefined,
    }, [
      own,
      { kind: "open" },
    ]);
  }
  const level = LEVELS.find((it) => it === opponent);
  return duelSetup(
    visit,
    duelTerms(request, "casual"),
    level
      ? [own, { kind: "computer", level }]
      : [await friendlySeat(visit), { kind: "open" }],
  );
}

function duelTerms(
  { rules, turns, clock }: GameRequest,
  kind: "casual" | "queue" | "local" | "draft",
): Terms {
  return {
    rules,
    turns,
    clock,
    first: pick(SIDES, secureRandom),
    source: { kind },
  };
}
