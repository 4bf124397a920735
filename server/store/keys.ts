type Key = Deno.KvKey;

/** A visitor's two lists of games: every one, and the unfinished ones. */
export type GameList = "games" | "open";

/** Every key of the store; docs/architecture.md says what they hold. */
export const keys = {
  game: (id: string): Key => ["game", id],
  invitation: (token: string): Key => ["invitation", token],
  /** Games share 16 pulses, by the first digit of their id. */
  pulse: (id: string): Key => ["pulse", id[0]],

  visitor: (visitor: string): Key => ["visitor", visitor],
  current: (visitor: string, rules: string): Key => [
    ...keys.visitor(visitor),
    "current",
    rules,
  ],
  list: (visitor: string, list: GameList): Key => [
    ...keys.visitor(visitor),
    list,
  ],
  totals: (visitor: string): Key => [...keys.visitor(visitor), "totals"],
  review: (visitor: string, id: string): Key => [
    ...keys.visitor(visitor),
    "review",
    id,
  ],

  dailyBoard: (date: string): Key => ["daily", date, "board"],
  dailyExpert: (date: string): Key => ["daily", date, "expert"],
  dailyScores: (date: string): Key => ["daily", date, "scores"],

  /** Holds nothing of value; used to see whether the store works. */
  probe: (name: string): Key => ["probe", name],
};
