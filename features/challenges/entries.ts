// A challenge's results. Its record keeps their count and heat map, so that its
// page costs the same however many there are.
import { cellNamed } from "../../engine/cell.ts";
import { aliasOf } from "../../engine/match/project.ts";
import { personaName } from "../../messages/aliases.ts";
import type { Words } from "../../messages/words.ts";
import type { LoadedGame } from "../../server/games/load.ts";
import { derivedId } from "../../server/ids.ts";
import type { Services } from "../../server/services.ts";
import { decode, encode } from "../../server/store/format.ts";
import type { Reader, Transaction } from "../../server/store/transaction.ts";
import {
  type Challenge,
  ChallengeFormat,
  challengeKeys,
  type Entry,
  EntryFormat,
} from "./format.ts";

/** How many results one challenge keeps. */
export const MAX_ENTRIES = 5000;

// Keys are listed backwards, so the best has the greatest rank, and giving up
// the least.
const BEST_RANK = 999;
const LAST_MOMENT = 36 ** 9 - 1;

/**
 * An entry with its `place`, which names it to the owner and to a next page.
 */
export interface PlacedEntry extends Entry {
  place: string;
}

/** The challenge with this code, unless there is none, or it has expired or been taken down. */
export async function findChallenge(
  { now }: Services,
  reader: Reader,
  code: string,
): Promise<Challenge | null> {
  const challenge = decode(
    ChallengeFormat,
    await reader.get(challengeKeys.challenge(code)),
  );
  return challenge && challenge.ends > now() && !challenge.isTakenDown
    ? challenge
    : null;
}

/** Stores a challenge until its end. */
export function saveChallenge(
  { now }: Services,
  transaction: Transaction,
  code: string,
  challenge: Challenge,
): void {
  transaction.set(
    challengeKeys.challenge(code),
    encode(ChallengeFormat, challenge),
    challenge.ends - now(),
  );
}

/**
 * Enters an attempt in the commit that ends it. One that was under way when the
 * challenge closed counts too.
 */
export async function addEntry(
  services: Services,
  transaction: Transaction,
  code: string,
  game: LoadedGame,
): Promise<void> {
  const { phase, sides: [{ seat, facts: { shots } }] } = game.state;
  await transaction.takeTurnsOn([challengeKeys.challenge(code)]);
  const challenge = await findChallenge(services, transaction, code);
  if (
    !challenge || challenge.entries >= MAX_ENTRIES ||
    seat.kind !== "player"
  ) return;
  const entry: Entry = {
    alias: aliasOf(seat.id),
    name: seat.name,
    shots: phase.is === "over" && phase.winner === 0 ? shots.length : null,
    finished: services.now(),
    cells: shots.map(({ cell }) => cell),
  };
  transaction.set(
    [...challengeKeys.entries(code), placeOf(game)],
    encode(EntryFormat, entry),
    challenge.ends - services.now(),
  );
  saveChallenge(services, transaction, code, counted(challenge, entry, 1));
}

/** Takes an entry out of the results, if it is there. */
export async function removeEntry(
  services: Services,
  transaction: Transaction,
  code: string,
  place: string,
): Promise<void> {
  await transaction.takeTurnsOn([challengeKeys.challenge(code)]);
  const key = [...challengeKeys.entries(code), place];
  const entry = decode(EntryFormat, await transaction.get(key));
  const challenge = await findChallenge(services, transaction, code);
  if (!entry || !challenge) return;
  transaction.delete(key);
  saveChallenge(services, transaction, code, counted(challenge, entry, -1));
}

/** Up to `limit` entries, best first, from after the one at this place. */
export async function listEntries(
  { store }: Services,
  code: string,
  limit: number,
  after?: string,
): Promise<PlacedEntry[]> {
  const prefix = challengeKeys.entries(code);
  const stored = await store.list(
    prefix,
    limit,
    after ? [...prefix, after] : undefined,
  );
  return stored.map(({ key, value }) => ({
    ...decode(EntryFormat, value)!,
    place: String(key.at(-1)),
  }));
}

/** The entry at a place, if there is one. */
export async function findEntry(
  { store }: Services,
  code: string,
  place: string,
): Promise<Entry | null> {
  return decode(
    EntryFormat,
    await store.get(challengeKeys.entries(code, place)),
  );
}

/**
 * These entries' names. Of several with one name, all but the first to finish
 * are numbered.
 */
export function distinctNames(t: Words, entries: readonly Entry[]): string[] {
  const names = new Map<Entry, string>();
  for (
    const [name, sharers] of Map.groupBy(entries, (it) => personaName(t, it))
  ) {
    sharers.sort((a, b) => a.finished - b.finished).forEach((it, at) =>
      names.set(it, at ? `${name} (${at + 1})` : name)
    );
  }
  return entries.map((it) => names.get(it)!);
}

/**
 * Where a finished attempt stands among the entries. Of equal scores, the
 * earlier is better.
 */
export function placeOf(
  { id, stored: { ended }, state: { phase, sides } }: LoadedGame,
): string {
  const rank = phase.is === "over" && phase.winner === 0
    ? BEST_RANK - sides[0].facts.shots.length
    : 0;
  const hash = derivedId(id, "entry");
  // The dash sorts these after the places of earlier releases, which have no
  // time.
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
