import type { JSX } from "preact";
import type { PlayerPanels } from "@/components/player_panels.ts";
import { useTranslator } from "@/components/ui/mod.ts";
import { HISTORY_KEPT, shownRating } from "@/features/puzzles/attempts.ts";
import { idsIn } from "@/features/puzzles/id_set.ts";
import { FIRST_RATING } from "@/features/puzzles/rating.ts";
import {
  NEWCOMER,
  type PuzzleRecord,
  readPuzzleRecord,
} from "@/features/puzzles/store.ts";
import type { RequestState } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

const WIDTH = 360;
const HEIGHT = 56;
const MARGIN = 5;

/** A player's rating over their latest puzzles, as a line and in words. */
export function RatingCard(
  { record: { history, seen, solved } }: { record: PuzzleRecord },
): JSX.Element | null {
  const t = useTranslator();
  if (history.length === 0) return null;
  const total = idsIn(seen).length;
  const ratings = history.length === HISTORY_KEPT
    ? history
    : [FIRST_RATING.rating, ...history];
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, at) =>
    [
      MARGIN + at / (ratings.length - 1) * (WIDTH - 2 * MARGIN),
      MARGIN + (most - rating) / (most - least || 1) * (HEIGHT - 2 * MARGIN),
    ].map(Math.round)
  );
  const [cx, cy] = points.at(-1)!;
  return (
    <figure id="rating" class="card grid gap-1 p-3 text-sm">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        aria-hidden="true"
        class="max-w-120 text-accent"
      >
        <polyline
          points={points.join(" ")}
          fill="none"
          stroke="currentColor"
          stroke-width="2.5"
          stroke-linejoin="round"
        />
        <circle cx={cx} cy={cy} r="4" fill="currentColor" />
      </svg>
      <figcaption>
        {t.sentences(
          t("puzzles.history", {
            from: String(ratings[0]),
            to: String(ratings.at(-1)),
          }),
          t("puzzles.solvedOf", { count: idsIn(solved).length, total }),
        )}
      </figcaption>
    </figure>
  );
}

/** The player's puzzle rating, as a figure and as a chart. */
export async function puzzlesOnPlayerPage(
  state: RequestState,
): Promise<PlayerPanels> {
  const record = await ifReadable(readPuzzleRecord(state)) ?? NEWCOMER;
  const hasHistory = record.history.length > 0;
  return {
    hasHistory,
    figure: [state.t("puzzles.rating"), hasHistory ? shownRating(record) : "–"],
    progress: <RatingCard record={record} />,
  };
}
