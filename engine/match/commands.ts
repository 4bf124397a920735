import type { CellProblem } from "../parse_cell.ts";
import type { Direction, Layout } from "../placement.ts";
import type { Random } from "../random.ts";
import type { Weapon } from "../shot.ts";
import type { Event } from "./events.ts";
import type { PlayerSeat, Reaction } from "./terms.ts";

/** What a side can do with its fleet before the battle. */
export type FleetCommand =
  /** Without a `direction`, the ship keeps its own. */
  | { type: "place"; ship: string; at: string; direction?: Direction }
  | { type: "rotate"; ship: string }
  | { type: "shuffle"; random: Random }
  | { type: "ready" };

/** What a side asks to do. Cells are as the player typed them. */
export type Command =
  | FleetCommand
  /** With a `layout`, the player brings their fleet from another game. */
  | { type: "join"; seat: PlayerSeat; layout?: Layout }
  /** Gives the player's seats a new name or a new owner. */
  | { type: "reseat"; seat: PlayerSeat }
  /**
   * The player has opened the game, which starts a clock that was held for
   * them.
   */
  | { type: "arrive" }
  | { type: "claim" }
  /**
   * `link` is the token to use if the side has none; without it, the link is
   * withdrawn.
   */
  | { type: "share"; link?: string }
  | { type: "challenge"; code: string }
  | { type: "react"; reaction: Reaction }
  | { type: "mute"; isMuted: boolean }
  /** In Salvo, each text may hold several cells. */
  | { type: "fire"; target: string | readonly string[]; weapon?: Weapon }
  | { type: "hint" }
  | { type: "resign" }
  /** Resigns only if the battle has not begun. */
  | { type: "cancel" }
  /** `game` is the id that the next game gets, if both sides want one. */
  | { type: "rematch"; game: string }
  /** Takes an offer of a rematch back, without leaving. */
  | { type: "withdraw" }
  | { type: "leave" }
  /** Takes the player out of the game for good. */
  | { type: "vacate" };

/** Why a command is refused: a message key, with that message's parameters. */
export type Objection =
  | {
    reason:
      | "game_over"
      | "game_over.time"
      | "game_over.round"
      | "game_not_over.rematch"
      | "game_not_over.leave"
      | "not_started"
      | "not_your_turn"
      | "not_charged.no_weapon"
      | "already_fired.weapon"
      | "no_hints.duel"
      | "no_hints.here"
      | "fleet_fixed.ready"
      | "fleet_fixed.solo"
      | "game_changed.begun"
      | "too_soon.reaction"
      | "own_invitation"
      | "seat_taken"
      | "not_found.invitation"
      | "no_rematch.solo"
      | "no_rematch.left";
  }
  | { reason: `invalid_cell.${CellProblem}`; text: string; to: string }
  | {
    reason:
      | "invalid_cell.twice"
      | "already_fired.hit"
      | "already_fired.miss"
      | "known_empty"
      | "known_empty.rock";
    cell: string;
  }
  | { reason: "invalid_cell.volley"; count: number; given: number }
  | { reason: "invalid_field.repeated"; field: string }
  | { reason: "too_soon.claim"; days: number }
  | { reason: "not_charged"; count: number }
  | { reason: "invalid_field.choice"; field: string; expected: string }
  | {
    reason: `illegal_placement.${
      | "off_board"
      | "rock"
      | "overlaps"
      | "touches"}`;
    cell: string;
    direction: Direction;
    ship: string;
    other: string;
  };

/** What a command leads to. No events means that it has been done already. */
export type Decision = Event[] | Objection;
