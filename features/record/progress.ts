// Whether a player is getting better, and what they most need to learn.

import { LESSON_KINDS, type LessonKind } from "@/engine/coach/faults.ts";
import type { Lesson } from "@/engine/coach/lessons.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import { totalsTable } from "@/features/record/store.ts";
import { readTotals, RECENT_GAMES } from "@/features/record/totals.ts";
import type { LoadedGame } from "@/server/games/load.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { orRefusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable, UNREADABLE } from "@/server/store/format.ts";

const FEWEST_FOR_TREND = 4;

/** What the record says of a player's recent games. */
export interface Progress {
  /** The aim in the latest games without hints, oldest first. They all have the latest one's `shipsCannotTouch`. */
  aims: number[];
  shipsCannotTouch?: boolean;
  /** The latest wins without hints, under the rules with the most wins. */
  trend?: { rules: string; shots: number[] };
  /** The lesson that those games have most often had. */
  commonest?: LessonKind;
}

/** The player's progress; empty if their totals cannot be opened. */
export async function readProgress(
  { services, player }: RequestContext,
): Promise<Progress> {
  const totals = await ifReadable(readTotals(services.store, player));
  if (!totals) return { aims: [] };
  const lines = totals.solo.flatMap((
    { rules, assisted, cleared, recent = [] },
  ) =>
    assisted || recent.length < FEWEST_FOR_TREND
      ? []
      : [{ rules, cleared, shots: recent }]
  );
  const commonest = maxBy(
    LESSON_KINDS.map((kind) => ({
      kind,
      games: (totals.lessons ?? []).filter(({ kinds }) => kinds.includes(kind))
        .length,
    })),
    ({ games }) => games,
  );
  const judged = (totals.lessons ?? []).filter(({ aim }) => aim !== undefined);
  const { shipsCannotTouch } = judged.at(-1) ?? {};
  return {
    aims: judged.filter((it) => it.shipsCannotTouch === shipsCannotTouch).map((
      { aim },
    ) => aim!),
    shipsCannotTouch,
    trend: lines.length > 0
      ? maxBy(lines, ({ cleared }) => cleared)
      : undefined,
    commonest: commonest.games > 0 ? commonest.kind : undefined,
  };
}

/**
 * Notes the lessons and the aim of a finished game, once.
 */
export async function noteLessons(
  context: RequestContext,
  { id: game, state: { terms } }: LoadedGame,
  lessons: readonly Lesson[],
  aim?: number,
): Promise<void> {
  const { player, services } = context;
  const noting = transactAs(
    context,
    totalsTable(player),
    async (transaction) => {
      const totals = await readTotals(transaction, player);
      const { lessons: noted = [], solo, duels } = totals;
      const isErased = solo.length + duels.length === 0;
      if (isErased || noted.some((it) => it.game === game)) return;
      totals.lessons = [...noted, {
        game,
        at: services.now(),
        aim,
        ...!terms.rules.shipsMayTouch && { shipsCannotTouch: true },
        kinds: lessons.map(({ kind }) => kind),
      }].slice(-RECENT_GAMES);
      transaction.set(totalsTable(player), totals);
    },
  );
  await orRefusal(noting, UNREADABLE);
}
