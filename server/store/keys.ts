import { DAY, GAME_DAYS, PLAYER_DAYS } from "../days.ts";
import type { Feature } from "../feature.ts";
import { gamePointer, type KeyKind, keyKind } from "./key_kind.ts";

/** The core's keys. A player's all begin with "visitor" and their id. */
export const keys = {
  game: keyKind("game *", GAME_DAYS * DAY),
  invitation: gamePointer("invitation *"),
  presence: keyKind("presence * *", 15 * 60_000),
  secret: keyKind("secret", Infinity),
  session: keyKind("session *", PLAYER_DAYS * DAY),
  /** The sessions of a player who has more than one. */
  linked: keyKind("visitor * devices *", PLAYER_DAYS * DAY),
  /** A player who is still being merged into this one. */
  merging: keyKind("visitor * merging *", PLAYER_DAYS * DAY),
  profile: keyKind("visitor * profile", PLAYER_DAYS * DAY),
  /** All a player's games, and the unfinished ones, by time and id. */
  games: gamePointer("visitor * games * *"),
  open: gamePointer("visitor * open * *"),
  waiting: gamePointer("visitor * waiting *"),
  /** The game that a player resumes under some name, such as a rule set's. */
  resumed: gamePointer("visitor * current *"),
  /** Holds nothing of value; used to see whether the store works. */
  probe: keyKind("probe *", DAY),
};

/** The prefix of every key of one player. */
export function playerKeys(player: string): Deno.KvKey {
  return ["visitor", player];
}

/** The core's kinds of key, and these features'. */
export function allKeyKinds(features: readonly Feature[]): KeyKind[] {
  return [...Object.values(keys), ...features.flatMap((it) => it.keys ?? [])];
}
