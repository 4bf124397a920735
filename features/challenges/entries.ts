// The results of a challenge. The challenge's own record keeps their count and
// heat map, so that its page costs the same however many results there are.

import { cellNamed } from "@/engine/cell.ts";
import { aliasOf } from "@/engine/match/project.ts";
import { attemptedCode } from "@/features/challenges/kind.ts";
import {
  type Challenge,
  challengeTable,
  type Entry,
  entryTable,
  findChallenge,
  saveChallenge,
} from "@/features/challenges/store.ts";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import { type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { derivedId } from "@/server/ids.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/** How many results one challenge keeps. */
export const MAX_ENTRIES = 5000;

// Keys are listed in descending order, so a sort key starts with this number
// minus the shots, and with 0 for giving up.
const TOP_SCORE = 999;
const LAST_MOMENT = 36 ** 9 - 1;

/** An entry with its sort key, which is also its id in forms and for paging. */
export interface ListedEntry extends Entry {
  sortKey: string;
}

/**
 * Adds an attempt to the results when it ends, and removes it when its player
 * erases their data.
 */
export async function updateResults(
  _: RequestContext,
  transaction: Transaction,
  { before, game, hasEnded }: Change,
): Promise<void> {
  const code = attemptedCode(game.state.terms);
  if (!code) return;
  if (before && playersIn(game.state).length === 0) {
    await removeEntry(transaction, code, sortKeyOf(before));
  } else if (hasEnded) await addEntry(transaction, code, game);
}

/** An attempt that was begun before the challenge was closed still counts. */
async function addEntry(
  transaction: Transaction,
  code: string,
  game: LoadedGame,
): Promise<void> {
  const { phase, sides: [{ seat, facts: { shots } }] } = game.state;
  await transaction.lock([challengeTable(code)]);
  const challenge = await findChallenge(transaction, code);
  if (
    !challenge || challenge.entries >= MAX_ENTRIES ||
    seat.kind !== "player"
  ) return;
  const entry: Entry = {
    alias: aliasOf(seat.id),
    name: seat.name,
    shots: phase.is === "over" && phase.winner === 0 ? shots.length : null,
    finished: transaction.now(),
    cells: shots.map(({ cell }) => cell),
  };
  transaction.set(
    entryTable(code, sortKeyOf(game)),
    entry,
    challenge.ends - transaction.now(),
  );
  saveChallenge(transaction, counted(challenge, entry, 1));
}

/** Takes an entry out of the results, if it is there. */
export async function removeEntry(
  transaction: Transaction,
  code: string,
  sortKey: string,
): Promise<void> {
  await transaction.lock([challengeTable(code)]);
  const key = entryTable(code, sortKey);
  const entry = await transaction.get(key);
  const challenge = await findChallenge(transaction, code);
  if (!entry || !challenge) return;
  transaction.delete(key);
  saveChallenge(transaction, counted(challenge, entry, -1));
}

/**
 * Up to `limit` entries, best first, starting after the one with this sort key.
 */
export async function listEntries(
  { store }: Services,
  code: string,
  limit: number,
  after?: string,
): Promise<ListedEntry[]> {
  const rows = await store.list(
    entryTable(code),
    limit,
    after ? entryTable(code, after) : undefined,
  );
  return rows.map(({ id, value }) => ({ ...value, sortKey: id }));
}

/**
 * The names of these entries. A repeated name gets a number, as in "Ann (2)".
 */
export function distinctNames(
  t: Translator,
  entries: readonly Entry[],
): string[] {
  const names = new Map<Entry, string>();
  for (
    const [name, sharers] of Map.groupBy(entries, (it) => formatName(t, it))
  ) {
    sharers.sort((a, b) => a.finished - b.finished).forEach((it, at) =>
      names.set(it, at ? `${name} (${at + 1})` : name)
    );
  }
  return entries.map((it) => names.get(it)!);
}

/** The key that sorts a finished attempt: by fewest shots, then by earliest. */
export function sortKeyOf(
  { id, stored: { ended }, state: { phase, sides } }: LoadedGame,
): string {
  const rank = phase.is === "over" && phase.winner === 0
    ? TOP_SCORE - sides[0].facts.shots.length
    : 0;
  const hash = derivedId(id, "entry");
  // Earlier releases' keys have no time. The dash lists newer ties after them.
  const tieBreak = ended === undefined
    ? hash.slice(0, 12)
    : `-${(LAST_MOMENT - ended).toString(36)}${hash.slice(0, 7)}`;
  return String(rank).padStart(3, "0") + tieBreak;
}

function counted(
  challenge: Challenge,
  { cells, shots }: Entry,
  change: 1 | -1,
): Challenge {
  const { size } = challenge.rules;
  const searched = [...challenge.searched];
  for (const { x, y } of cells.map((it) => cellNamed(it, size))) {
    searched[y * size + x] += change;
  }
  const { wins, entries } = challenge;
  return {
    ...challenge,
    searched,
    entries: entries + change,
    wins: wins && shots
      ? { count: wins.count + change, shots: wins.shots + change * shots }
      : wins,
  };
}
