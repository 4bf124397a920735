// The results of a challenge. The challenge's own record keeps their count and
// heat map, so that its page costs the same however many results there are.

import { cellNamed } from "@/engine/cell.ts";
import { aliasOf, type DisplayName } from "@/engine/match/project.ts";
import type { PlayerSeat } from "@/engine/match/terms.ts";
import {
  attemptedCode,
  attemptFleet,
} from "@/features/groups/challenges/kinds.ts";
import {
  type Challenge,
  challengeTable,
  dailyEntriesTable,
  type Entry,
  entryTable,
  findChallenge,
  newsTable,
  saveChallenge,
  unfinishedTable,
} from "@/features/groups/challenges/store.ts";
import { lookOf, releaseName, reserveName } from "@/features/groups/names.ts";
import { DAILY } from "@/features/today/mod.ts";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import { barSuccessors, erasedPlayer } from "@/server/games/bars.ts";
import type { LoadedGame } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { derivedId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { Services } from "@/server/services.ts";
import type { ValueOf } from "@/server/store/table.ts";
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
 * Keeps a challenge's results in step with an attempt that begins, ends or is
 * erased.
 */
export async function updateResults(
  transaction: Transaction,
  change: Change,
): Promise<void> {
  const { before, game, hasEnded } = change;
  const attempted = attemptedCode(game.state.terms);
  if (!before) {
    return attempted ? beginEntry(transaction, attempted, game) : undefined;
  }
  const erased = erasedPlayer(change);
  if (!erased && !hasEnded || !attempted && game.kind !== DAILY) return;
  const key = dailyEntriesTable(game.id);
  const codes = attempted
    ? [attempted]
    : (await transaction.get(key))?.codes ?? [];
  await transaction.lock(codes.map((it) => challengeTable(it)));
  for (const code of codes) {
    if (erased) await eraseEntry(transaction, code, before, erased);
    else await addEntry(transaction, code, game);
  }
  if (erased && !attempted) transaction.delete(key);
}

/** Takes an erased player's name off their result, and bars another attempt. An unfinished one counts as given up. */
async function eraseEntry(
  transaction: Transaction,
  code: string,
  game: LoadedGame,
  player: string,
): Promise<void> {
  if (game.state.phase.is !== "over") await addEntry(transaction, code, game);
  const challenge = await findChallenge(transaction, code);
  if (!challenge) return;
  const { ends, removals = 0 } = challenge;
  await barSuccessors(transaction, player, attemptFleet(code), { until: ends });
  const key = entryTable(code, sortKeyOf(game));
  const entry = await transaction.get(key);
  if (!entry) return;
  releaseName(transaction, code, entry.name);
  transaction.set(
    key,
    { ...entry, alias: 0, name: undefined, isErased: true },
    ends - transaction.now(),
  );
  saveChallenge(transaction, { ...challenge, removals: removals + 1 });
}

/**
 * Lists an attempt as unfinished, under this name or else its seat's. Refuses
 * if the challenge is closed, or the name is taken.
 */
export async function beginEntry(
  transaction: Transaction,
  code: string,
  game: LoadedGame,
  name?: string,
): Promise<void> {
  await transaction.lock([challengeTable(code)]);
  const challenge = await findChallenge(transaction, code);
  const { unfinished = 0 } = challenge ?? {};
  if (
    !challenge || challenge.isClosed ||
    challenge.entries + unfinished >= MAX_ENTRIES
  ) {
    throw new Refusal({ reason: "no_challenge.closed" });
  }
  const own = displayNameIn(game);
  name ??= own.name;
  if (name) await reserveName(transaction, challenge, name, [challenge.name]);
  transaction.set(unfinishedTable(code, unfinishedId(game)), {
    ...own,
    name,
  }, challenge.ends - transaction.now());
  saveChallenge(transaction, { ...challenge, unfinished: unfinished + 1 });
}

/**
 * Takes an attempt off the list of unfinished ones, and returns what was
 * listed.
 */
async function endUnfinished(
  transaction: Transaction,
  code: string,
  game: LoadedGame,
): Promise<ValueOf<typeof unfinishedTable> | null> {
  const key = unfinishedTable(code, unfinishedId(game));
  const listed = await transaction.get(key);
  const challenge = await findChallenge(transaction, code);
  if (!listed || !challenge) return null;
  transaction.delete(key);
  // The row may have outlived a challenge that was erased and made again.
  const { unfinished = 0 } = challenge;
  saveChallenge(transaction, {
    ...challenge,
    unfinished: Math.max(0, unfinished - 1),
  });
  return listed;
}

function unfinishedId({ id }: LoadedGame): string {
  return derivedId(id, "entry").slice(0, 12);
}

function displayNameIn({ state }: LoadedGame): DisplayName {
  const seat = state.sides[0].seat as PlayerSeat;
  return { alias: aliasOf(seat.id), name: seat.name };
}

/**
 * Enters a finished attempt. One that was begun before the challenge was closed
 * still counts.
 */
export async function addEntry(
  transaction: Transaction,
  code: string,
  game: LoadedGame,
): Promise<void> {
  const { phase, sides: [{ facts: { shots } }] } = game.state;
  const listed = await endUnfinished(transaction, code, game);
  const challenge = await findChallenge(transaction, code);
  if (!challenge || challenge.entries >= MAX_ENTRIES || listed?.isRemoved) {
    return;
  }
  const { alias, name } = listed ?? displayNameIn(game);
  const entry: Entry = {
    alias,
    name,
    shots: phase.is === "over" && phase.winner === 0 ? shots.length : null,
    finished: transaction.now(),
    cells: shots.map(({ cell }) => cell),
  };
  const lifetime = challenge.ends - transaction.now();
  transaction.set(entryTable(code, sortKeyOf(game)), entry, lifetime);
  transaction.set(newsTable(challenge.owner, code), {}, lifetime);
  saveChallenge(transaction, counted(challenge, entry, 1));
}

/** Takes an entry, finished or not, out of the results, if it is there. */
export async function removeEntry(
  transaction: Transaction,
  code: string,
  id: string,
): Promise<void> {
  await transaction.lock([challengeTable(code)]);
  const challenge = await findChallenge(transaction, code);
  if (!challenge) return;
  const entry = await transaction.get(entryTable(code, id));
  if (entry) {
    transaction.delete(entryTable(code, id));
    return saveChallenge(transaction, counted(challenge, entry, -1));
  }
  const key = unfinishedTable(code, id);
  const listed = await transaction.get(key);
  if (!listed) return;
  transaction.set(
    key,
    { alias: listed.alias, isRemoved: true },
    challenge.ends - transaction.now(),
  );
  saveChallenge(transaction, {
    ...challenge,
    removals: (challenge.removals ?? 0) + 1,
  });
}

/**
 * Up to `limit` entries, best first, starting after the one with this sort key.
 */
export async function listEntries(
  { store }: Services,
  code: string,
  limit = MAX_ENTRIES,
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
 * The names of these entries. Generated names, and those from earlier releases,
 * can still look alike, and then get a number, as in "Ann (2)".
 */
export function distinctNames(
  t: Translator,
  entries: readonly Entry[],
): string[] {
  const names = new Map<Entry, string>();
  const nameOf = (entry: Entry): string => formatName(t, entry);
  for (
    const sharers of Map.groupBy(entries, (it) => lookOf(nameOf(it)))
      .values()
  ) {
    sharers.sort((a, b) => a.finished - b.finished).forEach((it, at) =>
      names.set(it, at ? `${nameOf(it)} (${at + 1})` : nameOf(it))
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

/** Up to `limit` of the attempts that have been begun and not finished. */
export async function listUnfinished(
  { store }: Services,
  code: string,
  limit = MAX_ENTRIES,
): Promise<(DisplayName & { id: string })[]> {
  const rows = await store.list(unfinishedTable(code), limit);
  return rows.flatMap(({ id, value: { alias, name, isRemoved } }) =>
    isRemoved ? [] : [{ id, alias, name }]
  );
}
