// The scheduled job that warns slow games' players and ends games on time. If
// it does not run, a game still ends when somebody next opens it.

import { gameName } from "@/components/names.ts";
import { awaitedSides, deadlineOf } from "@/engine/match/clock.ts";
import { allNotificationsSent, notify } from "@/features/notifications/mod.ts";
import { dueTable, dueTimes } from "@/features/slow_games/store.ts";
import { findGame, type LoadedGame, playersIn } from "@/server/games/load.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import { viewOf } from "@/server/games/view.ts";
import { backgroundContext, type Services } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { tables } from "@/server/store/tables.ts";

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
