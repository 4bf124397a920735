type Key = Deno.KvKey;

/**
 * A player's lists of games: all, the unfinished, and those that wait for them.
 */
export type GameList = "games" | "open" | "waiting";

/** Every key of the store; docs/architecture.md says what they hold. */
export const keys = {
  game: (id: string): Key => ["game", id],
  invitation: (token: string): Key => ["invitation", token],
  presence: (game: string, side: number): Key => ["presence", game, side],
  watch: (token: string): Key => ["watch", token],
  challenge: (code: string): Key => ["challenge", code],
  entries: (code: string): Key => ["entry", code],
  secret: (): Key => ["secret"],
  queues: (): Key => ["queue"],
  queue: (name: string): Key => [...keys.queues(), name],
  deviceLink: (hash: string): Key => ["link", hash],
  session: (session: string): Key => ["session", session],

  player: (player: string): Key => ["visitor", player],
  current: (
    player: string,
    rules: string,
  ): Key => [...keys.player(player), "current", rules],
  list: (player: string, list: GameList): Key => [...keys.player(player), list],
  profile: (player: string): Key => [...keys.player(player), "profile"],
  devices: (player: string): Key => [...keys.player(player), "devices"],
  openLink: (player: string): Key => [...keys.player(player), "link"],
  ownChallenges: (
    player: string,
  ): Key => [...keys.player(player), "challenges"],
  totals: (player: string): Key => [...keys.player(player), "totals"],
  review: (
    player: string,
    id: string,
  ): Key => [...keys.player(player), "review", id],

  dailyBoard: (date: string): Key => ["daily", date, "board"],
  dailyPar: (date: string): Key => ["daily", date, "par"],
  dailyPlayed: (
    date: string,
    mark: string,
  ): Key => ["daily", date, "played", mark],
  dailyScores: (date: string): Key => ["daily", date, "scores"],

  /** Holds nothing of value; used to see whether the store works. */
  probe: (name: string): Key => ["probe", name],
};
