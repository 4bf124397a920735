import { facesPerson } from "../../engine/match/standing.ts";
import { project } from "../../engine/match/project.ts";
import { DAY, dayNumber, GAME_DAYS } from "../days.ts";
import { countResult } from "../history/totals.ts";
import type { Visit } from "../services.ts";
import { encode } from "../store/format.ts";
import { GameFormat } from "../store/game_format.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { type LoadedGame, playersIn } from "./load.ts";

const KEEP_GAME = GAME_DAYS * DAY;
// Pointers to a game are renewed once a day at most, so they last a day more.
const KEEP_POINTER = KEEP_GAME + DAY;

/**
 * Adds a game to a transaction, with all that must change together with it:
 * the players' lists and, at its end, their totals. Only `act` calls this.
 */
export async function saveGame(
  { services, address }: Visit,
  transaction: Transaction,
  before: LoadedGame | null,
  game: LoadedGame,
): Promise<void> {
  if (!before) services.limits.countNewGame(address);
  const { id, state } = game;
  const now = services.now();
  const record = encode(GameFormat, { ...game.record, updated: now });
  const players = playersIn(state);
  if (players.length === 0) {
    if (record.invitation) {
      transaction.delete(keys.invitation(record.invitation));
    }
    return transaction.delete(keys.game(id));
  }
  if (facesPerson(project(state, 0))) {
    transaction.set(keys.game(id), record, KEEP_GAME);
    transaction.set(keys.pulse(id), now, KEEP_GAME);
  } else {
    transaction.setAndRemember(keys.game(id), record, KEEP_GAME);
  }

  const hasEnded = state.phase.is === "over" &&
    before?.state.phase.is !== "over";
  const needsPointers = !before || hasEnded ||
    players.length > playersIn(before.state).length ||
    dayNumber(before.record.updated) !== dayNumber(now);
  if (needsPointers) pointTo(transaction, game);
  if (hasEnded) await countResult(transaction, state);
}

function pointTo(
  transaction: Transaction,
  { id, record, state }: LoadedGame,
): void {
  const point = (key: Deno.KvKey): void =>
    transaction.set(key, id, KEEP_POINTER);
  const { phase, terms } = state;
  if (record.invitation) point(keys.invitation(record.invitation));
  for (const { player } of playersIn(state)) {
    point([...keys.list(player, "games"), record.created, id]);
    const open = [...keys.list(player, "open"), record.created, id];
    if (phase.is === "over") {
      transaction.delete(open);
      continue;
    }
    point(open);
    if (terms.turns === "solo" && terms.source.kind === "casual") {
      point(keys.current(player, terms.rules.id));
    }
  }
}
