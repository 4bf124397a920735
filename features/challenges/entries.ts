// A challenge's results. Its record keeps their count and heat map, so that its
// page costs the same however many there are.
import { cellNamed } from "../../engine/cell.ts";
import { aliasOf } from "../../engine/match/project.ts";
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

/**
 * An entry with its `place`, which names it to the owner and to a next page.
 */
export interface PlacedEntry extends Entry {
  place: string;
}

/** The challenge with this code, unless there is none or it has expired. */
export async function findChallenge(
  { now }: Services,
  reader: Reader,
  code: string,
): Promise<Challenge | null> {
  const challenge = decode(
    ChallengeFormat,
    await reader.get(challengeKeys.challenge(code)),
  );
  return challenge && challenge.ends > now() ? challenge : null;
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

/** Enters an attempt in the commit that ends it. */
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
    !challenge || challenge.isClosed || challenge.entries >= MAX_ENTRIES ||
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

/** Where a finished attempt stands among the entries. */
export function placeOf({ id, state: { phase, sides } }: LoadedGame): string {
  const rank = phase.is === "over" && phase.winner === 0
    ? BEST_RANK - sides[0].facts.shots.length
    : 0;
  return String(rank).padStart(3, "0") + derivedId(id, "entry").slice(0, 12);
}

function counted(
  challenge: Challenge,
  { cells }: Entry,
  change: 1 | -1,
): Challenge {
  const { size } = challenge.rules;
  const searched = [...challenge.searched];
  for (const { x, y } of cells.map((it) => cellNamed(it, size))) {
    searched[y * size + x] += change;
  }
  return { ...challenge, searched, entries: challenge.entries + change };
}
