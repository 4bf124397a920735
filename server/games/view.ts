import { formatCell } from "../../engine/cell.ts";
import { otherSide, type TurnRule } from "../../engine/match.ts";
import { type Layout, placementCells } from "../../engine/placement.ts";
import { RULES, type RulesId } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import type { Opponent } from "../store/formats.ts";
import { hasBegun, type SeatedGame, winnerOf } from "./replay.ts";

/** One ship of a fleet; `cells` is there only when the player may know them. */
export interface ShipView {
  ship: string;
  length: number;
  sunk: boolean;
  cells?: string[];
}

interface HuntView {
  /** Null for an empty board whose first shot starts the game. */
  id: string | null;
  rules: RulesId;
  size: number;
  status: "placing" | "playing" | "won" | "lost";
  guesses: number;
  shots: Shot[];
  fleet: ShipView[];
  resigned?: "you" | "opponent";
  assisted?: true;
  hint?: Odds;
  daily?: string;
}

/** What the player of a solo hunt may know. */
export interface SoloView extends HuntView {
  opponent?: undefined;
}

/** What one side of a duel may know. */
export interface DuelView extends HuntView {
  opponent: Opponent;
  turns: TurnRule;
  youStart: boolean;
  ready: boolean;
  opponentReady: boolean;
  yourTurn: boolean;
  incoming: Shot[];
  /** How many of `incoming` came after the player's own latest shot. */
  replies: number;
  ownFleet: ShipView[];
  invite?: string;
  /** Where a rematch between friends stands, once either has answered. */
  rematch?: "offered" | "asked" | "agreed" | "declined" | "left" | "unjoined";
  rematchId?: string;
}

/** What one seat may know. Pages, JSON, events and the solver get only this. */
export type View = SoloView | DuelView;

/** The one way from a record to a player. */
export function viewOf(game: SeatedGame): View {
  const { id, record, match, layouts, side } = game;
  const other = otherSide(side);
  const winner = winnerOf(game);
  const over = winner !== undefined;
  const shots = match.shotsBy(side);
  const unfinished = hasBegun(game) ? "playing" : "placing";
  const view: SoloView = {
    id,
    rules: record.rules,
    size: RULES[record.rules].size,
    status: over ? (winner === side ? "won" : "lost") : unfinished,
    guesses: shots.length,
    shots,
    fleet: fleetView(record.rules, shots, over ? layouts[other] : undefined),
  };
  if (record.resigned !== undefined) {
    view.resigned = record.resigned === side ? "you" : "opponent";
  }
  if (record.hintedAt !== undefined) view.assisted = true;
  if (record.daily) view.daily = record.daily;
  const { duel, seats } = record;
  if (!duel) return view;

  const incoming = match.shotsBy(other);
  return {
    ...view,
    opponent: duel.opponent,
    turns: duel.turns,
    youStart: duel.first === side,
    ready: seats[side].ready,
    opponentReady: seats[other].ready,
    yourTurn: view.status === "playing" && match.turn === side,
    incoming,
    replies: match.latestRunBy(other),
    ownFleet: fleetView(record.rules, incoming, layouts[side]),
    invite: duel.invitation && !over ? `/join/${duel.invitation}` : undefined,
    rematch: over ? rematchState(game) : undefined,
    rematchId: duel.rematch,
  };
}

/** The view of a board on which no game has started yet. */
export function emptyView(rules: RulesId): SoloView {
  return {
    id: null,
    rules,
    size: RULES[rules].size,
    status: "playing",
    guesses: 0,
    shots: [],
    fleet: fleetView(rules, []),
  };
}

/** Whether the game in this view has ended. */
export function isFinished({ status }: View): boolean {
  return status === "won" || status === "lost";
}

/** A text that changes whenever the other side of a duel does something. */
export function opponentStamp(view: DuelView): string {
  const seat = view.invite ? "free" : view.opponentReady ? "ready" : "placing";
  return [seat, view.incoming.length, view.resigned, view.rematch].join();
}

function fleetView(
  rules: RulesId,
  shots: readonly Shot[],
  known?: Layout,
): ShipView[] {
  const sinkings = shots.filter(({ result }) => result === "sunk");
  return RULES[rules].fleet.map(({ ship, length }, index) => {
    const sinking = sinkings.find((shot) => shot.ship === ship);
    const cells = known
      ? placementCells(known[index]).map(formatCell)
      : sinking?.cells?.slice();
    const view = { ship, length, sunk: sinking !== undefined };
    return cells ? { ...view, cells } : view;
  });
}

function rematchState({ record, side }: SeatedGame): DuelView["rematch"] {
  if (record.duel?.opponent !== "friend") return undefined;
  if (record.duel.rematch) return "agreed";
  if (record.duel.invitation) return "unjoined";
  const own = record.seats[side];
  const other = record.seats[otherSide(side)];
  if (other.after === "left" || !other.visitor) return "left";
  if (own.after === "left") return "declined";
  if (own.after === "rematch") return "offered";
  return other.after === "rematch" ? "asked" : undefined;
}
