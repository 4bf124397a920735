import { deadlineOf, hasSlowClock } from "@/engine/match/clock.ts";
import { DAY } from "@/server/days.ts";
import { type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import type { RequestContext } from "@/server/services.ts";
import { definePointerTable } from "@/server/store/table.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/**
 * By time and game: when a slow game's player is to be warned, and when their
 * time runs out.
 */
export const dueTable = definePointerTable("due * *");

// The warning comes with this share of a turn left.
const WARNING_SHARE = 1 / 4;

/**
 * The time of a game's warning and of its deadline, if it is a slow one between
 * two people.
 */
export function dueTimes(
  { state }: LoadedGame,
): [warning: number, deadline: number] | [] {
  const deadline = deadlineOf(state);
  const isSlow = state.policy.remote && hasSlowClock(state.terms) &&
    playersIn(state).length === 2;
  return deadline && isSlow
    ? [deadline - state.terms.clock! * 1000 * WARNING_SHARE, deadline]
    : [];
}

/**
 * Updates a game's keys only when its deadline changes, so a warning that has
 * been sent is not scheduled again.
 */
export function updateDue(
  _: RequestContext,
  transaction: Transaction,
  { before, game, lifetime }: Change,
): void {
  const [was, is] = [before ? dueTimes(before) : [], dueTimes(game)];
  if (was[1] === is[1]) return;
  for (const time of was) transaction.delete(dueTable(time, game.id));
  for (const time of is) {
    transaction.set(dueTable(time, game.id), game.id, lifetime + DAY);
  }
}
