import type { State } from "../../engine/match/state.ts";
import { DAY, dayNumber, GAME_DAYS, UNPLAYED_DAYS } from "../days.ts";
import { countResult } from "../history/totals.ts";
import type { Visit } from "../services.ts";
import { encode } from "../store/format.ts";
import { GameFormat } from "../store/game_format.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { type LoadedGame, noteDecoded, playersIn, sideOf } from "./load.ts";
import { project } from "../../engine/match/project.ts";
import { facesPerson } from "../../engine/match/standing.ts";
import { isAwaited } from "../history/waiting.ts";
import { updateQueue } from "./queue_slot.ts";
import { addEntry, placeOf, removeEntry } from "../challenges/entries.ts";

// With fewer shots, and no second player, a game is barely begun.
const SHOTS_TO_KEEP = 3;

/**
 * Adds a game to a transaction, with all that must change together with it:
 * the players' lists and, at its end, their totals. Only `act` calls this.
 */
export async function saveGame(
  visit: Visit,
  transaction: Transaction,
  before: LoadedGame | null,
  game: LoadedGame,
): Promise<void> {
  const { id, state, state: { phase, terms } } = game;
  const now = visit.services.now();
  const record = encode(GameFormat, { ...game.record, updated: now });
  const players = playersIn(state);
  if (terms.source.kind === "queue") {
    await updateQueue(visit, transaction, before, game);
  }
  if (before) await tidyUp(visit, transaction, before, game);
  if (players.length === 0) {
    if (record.invitation) {
      transaction.delete(keys.invitation(record.invitation));
    }
    return transaction.delete(keys.game(id));
  }
  const lifetime = lifetimeOf(state);
  if (players.length > 1) transaction.set(keys.game(id), record, lifetime);
  else {noteDecoded(
      transaction.setAndRemember(keys.game(id), record, lifetime),
      { id, record, state },
    );}

  // Pointers to a game are renewed once a day at most, so they last a day more.
  const point = (key: Deno.KvKey): unknown =>
    transaction.set(key, id, lifetime + DAY);

  const hasEnded = phase.is === "over" && before?.state.phase.is !== "over";
  for (
    const { side, player } of facesPerson(project(state, 0)) ? players : []
  ) {
    const key = [...keys.list(player, "waiting"), id];
    const isActor = player === visit.player;
    if (isAwaited(state, side) || hasEnded && !isActor) point(key);
    else if (
      isActor || phase.is !== "over" || before && isAwaited(before.state, side)
    ) transaction.delete(key);
  }
  const arePointersDue = !before || hasEnded ||
    lifetime !== lifetimeOf(before.state) ||
    state.sides.some(({ link }, side) =>
      link !== before.state.sides[side].link
    ) ||
    players.some(({ player }) => sideOf(before.state, player) === undefined) ||
    dayNumber(before.record.updated) !== dayNumber(now);
  if (
    terms.turns === "solo" && terms.source.kind === "casual" &&
    phase.is !== "over"
  ) {
    const key = keys.current(players[0].player, terms.rules.id);
    if (arePointersDue || !transaction.hasJustSet(key, id)) point(key);
  }
  if (!arePointersDue) return;

  for (const { link } of state.sides) if (link) point(keys.watch(link));
  if (record.invitation) point(keys.invitation(record.invitation));
  for (const { player } of players) {
    point([...keys.list(player, "games"), record.created, id]);
    const open = [...keys.list(player, "open"), record.created, id];
    if (phase.is === "over") transaction.delete(open);
    else point(open);
  }
  if (!hasEnded) return;
  await countResult(visit, transaction, state);
  if (terms.source.kind === "challenge") {
    await addEntry(visit.services, transaction, terms.source.code, game);
  }
}

/** Deletes what led to a game from a link that is withdrawn, or a player who has gone. */
async function tidyUp(
  { services }: Visit,
  transaction: Transaction,
  before: LoadedGame,
  game: LoadedGame,
): Promise<void> {
  const { id, record: { created }, state: { sides, terms: { source } } } = game;
  before.state.sides.forEach(({ link }, side) => {
    if (link && link !== sides[side].link) transaction.delete(keys.watch(link));
  });
  for (const { side, player } of playersIn(before.state)) {
    if (sides[side].seat.kind !== "vacated") continue;
    for (const list of ["games", "open"] as const) {
      transaction.delete([...keys.list(player, list), created, id]);
    }
    if (source.kind === "challenge") {
      await removeEntry(services, transaction, source.code, placeOf(before));
    }
  }
}

function lifetimeOf(state: State): number {
  const isBarelyBegun = state.phase.is !== "over" &&
    playersIn(state).length < 2 &&
    state.sides[0].facts.shots.length < SHOTS_TO_KEEP;
  return (isBarelyBegun ? UNPLAYED_DAYS : GAME_DAYS) * DAY;
}
