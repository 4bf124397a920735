import { DAY, dayNumber, GAME_DAYS } from "../days.ts";
import { countResult } from "../history/totals.ts";
import { isId } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import type { Services, Visit } from "../services.ts";
import { keys } from "../store/keys.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import {
  decodeGame,
  isOver,
  type ReplayedGame,
  type SeatedGame,
  sideOf,
} from "./replay.ts";

const KEEP_GAME = GAME_DAYS * DAY;
// Pointers to a game are renewed once a day at most, so they last a day more.
const KEEP_POINTER = KEEP_GAME + DAY;

/** What a visitor who blocks cookies is told. */
export const NO_COOKIE =
  "This browser sent no cookie. With no accounts, one cookie is how Battleship knows which game is yours: please allow cookies for this site.";

/** The game with this id, or null if there is none or it has expired. */
export async function findGame(
  { now }: Services,
  reader: Reader,
  id: string,
): Promise<ReplayedGame | null> {
  if (!isId(id)) return null;
  const game = decodeGame(id, await reader.get(keys.game(id)));
  // KV goes on returning an expired key for a while.
  return game && game.record.updated + KEEP_GAME > now() ? game : null;
}

/** The game with this id if it is the visitor's, or else null. */
export async function findOwnGame(
  { services, visitor }: Visit,
  id: string,
  reader: Reader = services.store,
): Promise<SeatedGame | null> {
  const game = await findGame(services, reader, id);
  const side = game ? sideOf(game, visitor) : undefined;
  return game && side !== undefined ? { ...game, side } : null;
}

/** The visitor's game. Somebody else's is refused just as a missing one is. */
export async function ownGame(
  visit: Visit,
  id: string,
  reader?: Reader,
): Promise<SeatedGame> {
  const game = await findOwnGame(visit, id, reader);
  if (game) return game;
  throw new Refusal(
    "not_found",
    visit.isNew
      ? NO_COOKIE
      : `There is no such game in this browser. A game opens only where it was started, and is kept for ${GAME_DAYS} days after its last move.`,
  );
}

/**
 * Loads the visitor's game, lets `change` alter it, and commits once. `change`
 * runs again after a lost race; if it throws, nothing is stored.
 */
export function changeGame(
  visit: Visit,
  id: string,
  change: (game: SeatedGame, transaction: Transaction) => void | Promise<void>,
): Promise<SeatedGame> {
  return visit.services.store.transact(id, async (transaction) => {
    const game = await ownGame(visit, id, transaction);
    const wasOver = isOver(game);
    await change(game, transaction);
    await saveGame(visit.services, transaction, game, { wasOver });
    return game;
  });
}

/**
 * Adds a game to a transaction, with all that must change together with it.
 * `newlySeated` says that a visitor has only now come to it.
 */
export async function saveGame(
  { now }: Services,
  transaction: Transaction,
  game: ReplayedGame,
  { wasOver = false, newlySeated = false },
): Promise<void> {
  const { id, record } = game;
  const ended = isOver(game) && !wasOver;
  const time = now();
  const isNewDay = dayNumber(record.updated) !== dayNumber(time);
  record.updated = time;
  if (record.duel?.opponent === "friend") {
    transaction.set(keys.game(id), record, KEEP_GAME);
    transaction.set(keys.pulse(id), time, KEEP_GAME);
  } else {
    transaction.setAndRemember(keys.game(id), record, KEEP_GAME);
  }
  if (newlySeated || ended || isNewDay) pointTo(transaction, game);
  if (ended) await countResult(transaction, game);
}

function pointTo(transaction: Transaction, game: ReplayedGame): void {
  const { id, record } = game;
  const point = (key: Deno.KvKey): void =>
    transaction.set(key, id, KEEP_POINTER);
  if (record.duel?.invitation) point(keys.invitation(record.duel.invitation));
  for (const { visitor } of record.seats) {
    if (!visitor) continue;
    point([...keys.list(visitor, "games"), record.created, id]);
    const open = [...keys.list(visitor, "open"), record.created, id];
    if (isOver(game)) transaction.delete(open);
    else point(open);
    if (!isOver(game) && !record.duel && !record.daily) {
      point(keys.current(visitor, record.rules));
    }
  }
}
