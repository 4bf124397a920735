// The scheduled job that warns slow games' players and ends games on time. If
// it does not run, a game still ends when somebody next opens it.

import { gameName } from "@/components/names.ts";
import {
  awaitedSides,
  deadlineOf,
  hasSlowClock,
} from "@/engine/match/clock.ts";
import {
  allNotificationsSent,
  notify,
} from "@/features/online/notifications.ts";
import { DAY } from "@/server/days.ts";
import { findGame, type LoadedGame, playersIn } from "@/server/games/load.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import type { Change } from "@/server/games/pointers.ts";
import { viewOf } from "@/server/games/view.ts";
import { backgroundContext, type Services } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { definePointerTable } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import type { Transaction } from "@/server/store/transaction.ts";

const GAMES_AT_ONCE = 50;

/**
 * Sends the warnings and ends the games that are due. Several instances may run
 * it at the same time.
 */
export async function processDueGames(services: Services): Promise<void> {
  while (true) {
    const due = await services.store.list(
      dueTable(),
      GAMES_AT_ONCE,
      dueTable(services.now() + 1),
    );
    if (due.length === 0) return;
    for (const { key: { parts } } of due) {
      await processDueGame(services, Number(parts[1]), String(parts[2]));
    }
    // Wait for them, because Deno Deploy may stop the instance when the job
    // ends.
    await allNotificationsSent();
  }
}

async function processDueGame(
  services: Services,
  time: number,
  id: string,
): Promise<void> {
  // An unreadable game is still taken off the list, so it cannot block the
  // rest.
  const current = await settled(services, id);
  await services.store.transact(tables.game(id), async (transaction) => {
    // Only the instance whose commit deletes the key gives the warning.
    if (await transaction.get(dueTable(time, id)) === null) return;
    transaction.delete(dueTable(time, id));
    if (current && dueTimes(current)[0] === time) {
      transaction.afterCommit(() => warn(services, current));
    }
  });
}

/** Loads a game, and ends it if its time has run out. */
async function settled(
  services: Services,
  id: string,
): Promise<LoadedGame | null> {
  const game = await ifReadable(findGame(services, id));
  const [seated] = game ? playersIn(game.state) : [];
  return seated
    ? findOwnGame(backgroundContext(services, seated.player), id)
    : null;
}

function warn(services: Services, game: LoadedGame): void {
  const count = Math.ceil(
    (deadlineOf(game.state)! - services.now()) / 3_600_000,
  );
  for (const side of awaitedSides(game.state)) {
    const view = viewOf({ services }, { ...game, side });
    notify(
      services,
      { ...game, side },
      (t) => ({
        title: t("notification.warning", { count }),
        body: gameName(t, view),
      }),
    );
  }
}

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
