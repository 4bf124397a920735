// Whether a player is getting better, and what they most need to learn.
import { LESSON_KINDS, type LessonKind } from "../../engine/coach/faults.ts";
import type { Lesson } from "../../engine/coach/lessons.ts";
import { mostOf } from "../../engine/solver/most_of.ts";
import { transactAs } from "../../server/identity/sessions.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import { encode, UNREADABLE } from "../../server/store/format.ts";
import { TotalsFormat, totalsKey } from "./format.ts";
import { readTotals, RECENT_GAMES } from "./totals.ts";

const FEWEST_FOR_TREND = 4;

/** What the record says of a player's recent games. */
export interface Progress {
  /**
   * The aim in the latest reviewed games, oldest first, once there are enough.
   */
  aims?: number[];
  /** The latest wins without hints, on the line that has most of them. */
  trend?: { rules: string; shots: number[] };
  commonest?: { kind: LessonKind; games: number };
}

/** The player's progress; empty if their totals cannot be opened. */
export async function readProgress(
  { services, player }: Visit,
): Promise<Progress> {
  const totals = await orRefusal(
    readTotals(services.store, player),
    UNREADABLE,
  );
  if (totals instanceof Refusal) return {};
  const lines = totals.solo.flatMap((
    { rules, assisted, cleared, recent = [] },
  ) =>
    assisted || recent.length < FEWEST_FOR_TREND
      ? []
      : [{ rules, cleared, shots: recent }]
  );
  const commonest = mostOf(
    LESSON_KINDS.map((kind) => ({
      kind,
      games: (totals.lessons ?? []).filter(({ kinds }) => kinds.includes(kind))
        .length,
    })),
    ({ games }) => games,
  );
  const aims = (totals.lessons ?? []).flatMap(({ aim }) => aim ?? []);
  return {
    aims: aims.length >= FEWEST_FOR_TREND ? aims : undefined,
    trend: lines.length > 0
      ? mostOf(lines, ({ cleared }) => cleared)
      : undefined,
    commonest: commonest.games > 0 ? commonest : undefined,
  };
}

/**
 * Notes the lessons and the aim of a game that its player has reviewed, once.
 */
export async function noteLessons(
  visit: Visit,
  game: string,
  lessons: readonly Lesson[],
  aim?: number,
): Promise<void> {
  const { player, services } = visit;
  const noting = transactAs(visit, player, async (transaction) => {
    const totals = await readTotals(transaction, player);
    const { lessons: noted = [], solo, duels } = totals;
    const isErased = solo.length + duels.length === 0;
    if (isErased || noted.some((it) => it.game === game)) return;
    totals.lessons = [...noted, {
      game,
      at: services.now(),
      aim,
      kinds: lessons.map(({ kind }) => kind),
    }].slice(-RECENT_GAMES);
    transaction.set(
      totalsKey(player),
      encode(TotalsFormat, totals),
      totalsKey.lifetime,
    );
  });
  await orRefusal(noting, UNREADABLE);
}
