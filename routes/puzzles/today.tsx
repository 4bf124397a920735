import type { JSX } from "preact";
import { Figures, Link, Note, TextPage } from "@/components/ui/mod.ts";
import { shownRating } from "@/features/puzzles/attempts.ts";
import { RatingCard } from "@/features/puzzles/rating_card.tsx";
import { SetLinks } from "@/features/puzzles/set_links.tsx";
import {
  isCurrentDate,
  nextInSet,
  progressIn,
  type SetProgress,
} from "@/features/puzzles/sets.ts";
import {
  type PuzzleRecord,
  readPuzzleRecord,
} from "@/features/puzzles/store.ts";
import { page, respond } from "@/handlers/respond.ts";
import { methods, type PageProps, seeOther } from "@/server/http/context.ts";
import { keepFresh } from "@/server/http/freshness.ts";
import { localDate } from "@/server/services.ts";

interface Data {
  progress: SetProgress;
  record: PuzzleRecord;
}

/**
 * Redirects to the next of today's three puzzles, or shows the day's result.
 */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state, state: { t } } = ctx;
    const record = await readPuzzleRecord(state);
    // `?date=` lets a player finish a set after their date has changed.
    const asked = ctx.url.searchParams.get("date") ?? "";
    const date = isCurrentDate(state, asked) ? asked : localDate(state);
    const progress = progressIn(record, date);
    const next = nextInSet(progress);
    const puzzles = progress.puzzles.map(({ id, isSolved = null }) => ({
      id: String(id),
      solved: isSolved,
    }));
    if (!next) keepFresh(ctx, { url: "/puzzles/today" });
    return respond(ctx, {
      json: { date, puzzles },
      html: () =>
        next
          ? seeOther(next)
          : page(ctx, t("puzzles.today"), { progress, record }),
    });
  },
});

/** How the day's three puzzles went, and where to go next. */
export default function Today(
  { data: { progress, record }, state: { t } }: PageProps<Data>,
): JSX.Element {
  const solved = progress.puzzles.filter(({ isSolved }) => isSolved).length;

  return (
    <TextPage heading={t("puzzles.today")}>
      <Figures
        figures={[[t("puzzles.solvedToday"), `${solved}/3`], [
          t("puzzles.rating"),
          shownRating(record),
        ]]}
      />
      <SetLinks progress={progress} />
      <RatingCard record={record} />
      <Link href="/today" class="button primary">{t("today.title")}</Link>
      <Link href="/puzzles" class="button">{t("puzzles.more")}</Link>
      <Note>{t("puzzles.tomorrow")}</Note>
    </TextPage>
  );
}
