// Nothing depends on this job: whoever next looks at a game settles it too.

import { gameName } from "@/components/names.ts";
import { awaitedSides, deadlineOf } from "@/engine/match/clock.ts";
import { allNotificationsSent, notify } from "@/features/notifications/mod.ts";
import { dueTable, dueTimes } from "@/features/slow_games/store.ts";
import { findGame, type LoadedGame, playersIn } from "@/server/games/load.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import { viewOf } from "@/server/games/view.ts";
import { logError } from "@/server/log.ts";
import { backgroundContext, type Services } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { tables } from "@/server/store/tables.ts";

const GAMES_AT_ONCE = 50;

/**
 * Has the job run every five minutes. Deno Deploy needs this called before the
 * app serves.
 */
export function scheduleSlowGames(services: Services): void {
  Deno.cron(
    "slow games",
    "*/5 * * * *",
    () =>
      processDueGames(services).catch((error) => logError("slow games", error)),
  );
}

/**
 * Warns and settles what is due, and reads nothing else. Any number of
 * instances may run it at once.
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
    // An instance that was started for this job may be stopped when it ends.
    await allNotificationsSent();
  }
}

async function processDueGame(
  services: Services,
  time: number,
  id: string,
): Promise<void> {
  // A game that fails loses its key all the same, or it would hold up every later one.
  const current = await settled(services, id).catch((error) =>
    logError("slow game", error)
  );
  await services.store.transact(tables.game(id), async (transaction) => {
    // Only the instance whose commit deletes the key gives the warning.
    if (await transaction.get(dueTable(time, id)) === null) return;
    transaction.delete(dueTable(time, id));
    if (current && dueTimes(current)[0] === time) {
      transaction.afterCommit(() => warn(services, current));
    }
  });
}

/** The game, ended if its time has run out. */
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
