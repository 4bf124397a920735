// The keys whose value is a game's id: its links, and its places in lists.
import { CUSTOM } from "../../engine/custom_rules.ts";
import { project } from "../../engine/match/project.ts";
import { facesPerson } from "../../engine/match/standing.ts";
import { DAY, dayNumber } from "../days.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { type LoadedGame, playersIn } from "./load.ts";
import { isAwaited } from "./waiting.ts";

/** One commit's change to a game. */
export interface Change {
  /** The player whose request it is. */
  actor: string;
  before: LoadedGame | null;
  game: LoadedGame;
  lifetime: number;
  hasEnded: boolean;
  isKeptLonger: boolean;
}

/**
 * Sets and deletes pointers. They are renewed once a day, and so last a day
 * more.
 */
export function updatePointers(transaction: Transaction, change: Change): void {
  const { before, game, game: { id, state: { terms, phase } } } = change;
  const point = (key: Deno.KvKey): unknown =>
    transaction.set(key, id, change.lifetime + DAY);
  const [had, has] = [
    before ? lastingPointers(before) : [],
    lastingPointers(game),
  ];
  const isIn = (list: Deno.KvKey[], key: Deno.KvKey): boolean =>
    list.some((it) => it.every((part, at) => part === key[at]));
  const isDue = !before || change.isKeptLonger || change.hasEnded ||
    dayNumber(before.stored.updated) !== dayNumber(game.stored.updated);
  for (const key of had) if (!isIn(has, key)) transaction.delete(key);
  for (const key of has) if (isDue || !isIn(had, key)) point(key);

  for (const { side, player } of playersIn(game.state)) {
    if (terms.turns === "solo") {
      const isFrontPage = terms.source.kind === "casual" &&
        terms.rules.id !== CUSTOM && phase.is !== "over";
      const key = keys.current(player, terms.rules.id);
      if (isFrontPage && (isDue || !transaction.hasJustSet(key, id))) {
        point(key);
      }
    } else if (facesPerson(project(game.state, side))) {
      const key = [...keys.list(player, "waiting"), id];
      const isActor = player === change.actor;
      // A result that the other player has not seen yet goes on waiting.
      const isUnseenResult = before?.state.phase.is === "over" && !isActor &&
        !isAwaited(before.state, side);
      if (isAwaited(game.state, side) || change.hasEnded && !isActor) {
        point(key);
      } else if (!isUnseenResult) transaction.delete(key);
    }
  }
}

function lastingPointers({ id, stored, state }: LoadedGame): Deno.KvKey[] {
  const players = playersIn(state);
  const lists = state.phase.is === "over"
    ? ["games"] as const
    : ["games", "open"] as const;
  return [
    ...players.flatMap(({ player }) =>
      lists.map((list) => [...keys.list(player, list), stored.created, id])
    ),
    ...state.sides.flatMap(({ link }) => link ? [keys.watch(link)] : []),
    ...stored.invitation && players.length > 0
      ? [keys.invitation(stored.invitation)]
      : [],
  ];
}
