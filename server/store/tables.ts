import * as v from "valibot";
import { DAY, GAME_DAYS, PLAYER_DAYS } from "@/server/days.ts";
import type { Feature } from "@/server/feature.ts";
import { defineFormat, time } from "@/server/store/format.ts";
import {
  definePointerTable,
  defineTable,
  type Table,
} from "@/server/store/table.ts";

const PLAYER_MS = PLAYER_DAYS * DAY;

/** How long an event stream stays open before the browser has to reconnect. */
export const STREAM_LIFETIME_MS = 15 * 60_000;

/**
 * The core's tables. Every key of a player's begins with "visitor" and their
 * id.
 */
export const tables = {
  /**
   * By id. `decodeGame` reads these, so that it can cache each game's replay.
   */
  game: defineTable("game *", GAME_DAYS * DAY),
  /** By the token in the invitation's link. */
  invitation: definePointerTable("invitation *"),
  /** By game and side: whether that player has the game open, and on screen. */
  presence: defineTable<{ until: number; isLooking: boolean }>(
    "presence * *",
    STREAM_LIFETIME_MS,
  ),
  secret: defineTable(
    "secret",
    Infinity,
    defineFormat(1, { secret: v.string() }),
  ),
  /**
   * By session id. A session with no record belongs to the player of the same
   * id.
   */
  session: defineTable(
    "session *",
    PLAYER_MS,
    defineFormat(1, {
      player: v.string(),
      /** Present while the session is in its player's list of devices. */
      device: v.optional(v.looseObject({ label: v.string(), added: time })),
      /**
       * A signed-out session must keep its record. Without one it would fall
       * back to its own id, which may be that of the player it was signed out
       * from.
       */
      wasSignedOut: v.optional(v.boolean()),
      /**
       * Set while this session's player is being erased. Its requests then
       * finish the erasure first.
       */
      isErasing: v.optional(v.boolean()),
      expires: v.optional(time),
    }),
  ),
  /** By player and session: the player's list of devices. */
  devices: defineTable<{ label: string; added: number }>(
    "visitor * devices *",
    PLAYER_MS,
  ),
  /** By merge target and source: a merge that has not finished yet. */
  merging: defineTable("visitor * merging *", PLAYER_MS),
  /**
   * By player: present while they are being merged `into` another, or erased.
   * The `successors` of an erased player are the ids that their browsers go on
   * with.
   */
  leaving: defineTable<
    { into?: string; successors?: string[]; isResumed?: boolean }
  >(
    "leaving *",
    PLAYER_MS,
  ),
  profile: defineTable(
    "visitor * profile",
    PLAYER_MS,
    defineFormat(1, { name: v.optional(v.string()) }),
  ),
  /** By player, start time and id: all their games, and the unfinished ones. */
  games: definePointerTable("visitor * games * *"),
  open: definePointerTable("visitor * open * *"),
  /** By player and id: the games that are waiting for that player. */
  waiting: definePointerTable("visitor * waiting *"),
  /** By player and a name such as "classic": the game to go back to. */
  resumed: definePointerTable("visitor * current *"),
  /**
   * By a hash of the player, and a shared fleet: they had their attempt at it
   * before they erased their data. See `server/games/bars.ts`.
   */
  barred: defineTable<{ until: number; row?: string }>(
    "barred * *",
    GAME_DAYS * DAY,
  ),
  /** Throwaway values, written to check that the store works. */
  probe: defineTable<string>("probe *", DAY),
};

/** Gives the prefix of all the keys of one player, whatever their table. */
export const playerKeys = defineTable<unknown>("visitor *", PLAYER_MS);

export function allTables(features: readonly Feature[]): Table[] {
  return [
    ...Object.values(tables),
    ...features.flatMap((it) => it.tables ?? []),
  ];
}
