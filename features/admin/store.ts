// Anonymous counts of what is played each day. They are added to commits that
// happen anyway, so they cost no extra write.

import { isHunt } from "@/engine/match/turns.ts";
import { dayNumber } from "@/server/days.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import type { LoadedGame } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Database } from "@/server/store/database.ts";
import { defineTable } from "@/server/store/table.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/** By UTC day, measure and kind. A counter cannot be given an expiry. */
export const countTable = defineTable<Deno.KvU64>("count * * *", Infinity);

export const MEASURES = [
  "begun",
  "finished",
  "puzzles",
  "rooms",
  "rounds",
] as const;
type Measure = typeof MEASURES[number];

/** One day's count of something; for games, of one `kind`. */
export interface Count {
  measure: Measure;
  kind: string;
  count: number;
}

/** Adds one to today's count. */
export function countOne(
  transaction: Transaction,
  measure: Measure,
  kind = "",
): void {
  transaction.increment(
    countTable(dayNumber(transaction.now()), measure, kind),
  );
}

/**
 * Counts a game as begun when firing can start, and as finished when it ends.
 */
export function countGame(
  _: RequestContext,
  transaction: Transaction,
  { before, game, hasEnded }: Change,
): void {
  if (!hasBegun(game)) return;
  if (!before || !hasBegun(before)) {
    countOne(transaction, "begun", kindName(game));
  }
  if (hasEnded) countOne(transaction, "finished", kindName(game));
}

export async function countsOn(
  { kv }: Database,
  day: number,
): Promise<Count[]> {
  const entries = await Array.fromAsync(
    kv.list<Deno.KvU64>({ prefix: countTable(day).parts }),
  );
  return entries.map(({ key: [, , measure, kind], value }) => ({
    measure: measure as Measure,
    kind: String(kind),
    count: Number(value.value),
  }));
}

function hasBegun({ state: { sides } }: LoadedGame): boolean {
  return sides.every(({ facts }) => facts.ready);
}

function kindName({ kind, state: { terms, sides } }: LoadedGame): string {
  if (kind !== CASUAL) return kind.id;
  if (isHunt(terms)) return "solo";
  return sides[1].seat.kind === "computer" ? "computer" : "friend";
}
