import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { MenuLink } from "@/components/ui/mod.ts";
import { DAILY, today } from "@/features/daily/mod.ts";
import { SetSymbols } from "@/features/puzzles/set_symbols.tsx";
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
    nextStep: (
      <MenuLink
        href="/puzzles/today"
        picture={<SetSymbols puzzles={progress.puzzles} />}
        title={t("puzzles.today")}
        about={t("puzzles.today.about")}
      />
    ),
  };
}
