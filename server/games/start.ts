import type { Command } from "../../engine/match/commands.ts";
import { type Seat, SIDES, type TurnRule } from "../../engine/match/terms.ts";
import { pick, secureRandom } from "../../engine/random.ts";
import { type Rules, RULES_IDS, type RulesId } from "../../engine/rules.ts";
import { derivedId } from "../ids.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { UNREADABLE } from "../store/format.ts";
import { keys } from "../store/keys.ts";
import { act, type Outcome } from "./act.ts";
import { findOwnGame, type SeatedGame } from "./load.ts";
import type { Opponent } from "./public_json.ts";
import { duelSetup, type Setup, soloSetup } from "./setup.ts";
import { emptyView, type GameView, viewOf } from "./view.ts";

/** What a player asks of a new game. */
export interface GameRequest {
  rules: Rules;
  opponent?: Opponent;
  turns: TurnRule;
  /** Sent by an empty board, so that all its first shots land in one game. */
  start?: string;
}

/** Starts a game, with any first commands. Unfinished games stay as they are. */
export function startGame(
  visit: Visit,
  request: GameRequest,
  commands: Command[] = [],
): Promise<Outcome> {
  const id = idFor(visit, request);
  return act(visit, id, commands, () => setupFor(visit.player, request));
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
 * The unfinished solo game that the player last played, under these rules or
 * any. Failing that, the refusal for one that cannot be opened, if any.
 */
export async function currentGame(
  visit: Visit,
  rules?: RulesId,
): Promise<SeatedGame | Refusal | undefined> {
  if (visit.isNew) return undefined;
  const { store } = visit.services;
  const found = await Promise.all((rules ? [rules] : RULES_IDS).map((rules) => {
    const game = store.get(keys.current(visit.player, rules))
      .then((id) => findOwnGame(visit, String(id)));
    return orRefusal(game, UNREADABLE);
  }));
  const [latest] = found
    .flatMap((it) => it && !(it instanceof Refusal) ? [it] : [])
    .filter(({ state }) => state.phase.is !== "over")
    .sort((a, b) => b.record.updated - a.record.updated);
  return latest ?? found.find((it) => it instanceof Refusal);
}

/** A repeated request arrives at the same id, and so finds its own game. */
function idFor({ player, key }: Visit, { start }: GameRequest): string {
  return derivedId(player, "start", start || key);
}

function setupFor(
  player: string,
  { rules, opponent, turns }: GameRequest,
): Setup {
  if (!opponent) return soloSetup(player, rules);
  const other: Seat = opponent === "friend"
    ? { kind: "open" }
    : { kind: "computer", level: opponent };
  return duelSetup(
    {
      rules,
      turns,
      first: pick(SIDES, secureRandom),
      source: { kind: "casual" },
    },
    [{ kind: "player", id: player }, other],
  );
}
