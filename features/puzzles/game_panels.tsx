import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Icon, Link } from "@/components/ui/mod.ts";
import { DAILY, today } from "@/features/daily/mod.ts";
import { nextInSet, progressIn } from "@/features/puzzles/sets.ts";
import { readPuzzleRecord } from "@/features/puzzles/store.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

/** After the daily board, a link to today's puzzles if any is still to do. */
export async function puzzlePanels(
  { state, state: { t } }: RouteContext,
  { view }: Screen,
): Promise<Panels | undefined> {
  if (view.kind !== DAILY || view.phase.is !== "over") return undefined;
  const record = await ifReadable(readPuzzleRecord(state));
  const progress = record && progressIn(record, today(state));
  if (!progress || !nextInSet(progress)) return undefined;
  return {
    restOfToday: (
      <Link href="/puzzles/today" class="button">
        {t("nav.puzzles")}
        <Icon name="next" />
      </Link>
    ),
  };
}
