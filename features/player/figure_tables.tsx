import type { JSX } from "preact";
import type { PlayerPanels } from "@/components/player_panels.ts";
import {
  DataTable,
  Figures,
  Icon,
  Section,
  useTranslator,
} from "@/components/ui/mod.ts";
import { CUSTOM } from "@/engine/custom_rules.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import type {
  RecordTotals,
  RecordTotals as Totals,
} from "@/features/player/figures.ts";
import type { Progress } from "@/features/player/progress.ts";
import { GHOST_LINE } from "@/features/player/totals.ts";
import type { Translator } from "@/messages/translator.ts";

/**
 * The player's streak and best hunt, with the other features' figures between
 * them.
 */
export function HeadlineFigures(
  { totals: { solo, streak }, panels }: {
    totals: RecordTotals;
    panels: PlayerPanels[];
  },
): JSX.Element {
  const t = useTranslator();
  const classic = solo.find((it) => it.rules === "classic" && !it.assisted);
  return (
    <Figures
      figures={[
        [t("record.streak", { count: streak }), streak],
        ...panels.flatMap(({ figure }) => figure ? [figure] : []),
        [t("record.best"), classic?.best ?? "–"],
      ]}
    />
  );
}

/**
 * All a player's totals, folded: solo hunts by rule set, and duels by opponent.
 */
export function RecordFigures(
  { figures: { solo, duels, longestStreak } }: { figures: Totals },
): JSX.Element {
  const t = useTranslator();
  return (
    <details class="card">
      <summary class="menu-link">
        <b class="grow">{t("record.all")}</b>
        <Icon name="down" />
      </summary>
      <div class="grid grid-cols-1 gap-3 p-3 pt-1">
        <p class="text-sm">
          {t("record.longestStreak")}:{" "}
          {t("count.days", { count: longestStreak })}
        </p>
        {solo.length > 0 && (
          <DataTable
            caption={t("record.solo")}
            columns={[
              t("form.rules"),
              t("column.played"),
              t("column.won"),
              t("column.best"),
              t("column.mean"),
            ]}
            rows={solo.toSorted((a, b) =>
              a.rules.localeCompare(b.rules) || +a.assisted - +b.assisted
            )
              .map(({ rules, assisted, played, cleared, best, mean }) => [
                assisted
                  ? t("record.assisted", { rules })
                  : rules === CUSTOM
                  ? t("record.custom")
                  : lineName(t, rules),
                played,
                cleared,
                best ?? "–",
                mean === null ? "–" : t.tenths(mean),
              ])}
          />
        )}
        {duels.length > 0 && (
          <DataTable
            caption={t("record.duels")}
            columns={[t("form.opponent"), t("column.won"), t("column.lost")]}
            rows={duels.map(({ opponent, won, lost }) => [
              t.word(
                LEVELS.some((it) => it === opponent) ? "level" : "opponent",
                opponent,
              ),
              won,
              lost,
            ])}
          />
        )}
      </div>
    </details>
  );
}

const BAR_WIDTH = 18;
const BAR_HEIGHT = 60;

/** A player's latest scores, once there are enough. */
export function RecordProgress({ trend }: Progress): JSX.Element | null {
  const t = useTranslator();
  if (!trend) return null;
  return (
    <Section heading={t("record.progress")}>
      <ShotsTrend {...trend} />
    </Section>
  );
}

/**
 * Compares the mean of the later half of some values with the earlier half's.
 */
function halves(
  values: number[],
): { count: number; recent: number; earlier: number } {
  const count = Math.floor(values.length / 2);
  const mean = (some: number[]): number => some.reduce((a, b) => a + b) / count;
  return {
    count,
    recent: mean(values.slice(-count)),
    earlier: mean(values.slice(-2 * count, -count)),
  };
}

function ShotsTrend(
  { rules, shots }: NonNullable<Progress["trend"]>,
): JSX.Element {
  const t = useTranslator();
  const { count, recent, earlier } = halves(shots);
  return (
    <Bars
      values={shots}
      caption={t("record.trend", {
        line: lineName(t, rules),
        count,
        recent: t.tenths(recent),
        earlier: t.tenths(earlier),
      })}
    />
  );
}

function Bars(
  { values, caption }: { values: number[]; caption: string },
): JSX.Element {
  const most = Math.max(...values);
  return (
    <figure class="card grid gap-1 p-3 text-sm">
      <svg
        viewBox={`0 0 360 ${BAR_HEIGHT + 14}`}
        aria-hidden="true"
        class="max-w-120 fill-faint text-tiny [text-anchor:middle]"
      >
        {values.map((value, game) => {
          const height = Math.round(BAR_HEIGHT * value / most);
          return (
            <>
              <rect
                x={game * BAR_WIDTH + 1}
                y={BAR_HEIGHT - height}
                width={BAR_WIDTH - 2}
                height={height}
                rx="3"
                class={game < values.length / 2 ? "fill-line" : "fill-gold"}
              />
              <text x={(game + 0.5) * BAR_WIDTH} y={BAR_HEIGHT + 12}>
                {value}
              </text>
            </>
          );
        })}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

/** The label of a row of solo totals, such as "Classic, ghost fleet". */
export function lineName(t: Translator, line: string): string {
  return line.startsWith(GHOST_LINE)
    ? t("game.ghost", { rules: line.slice(GHOST_LINE.length) })
    : t.word("rules", line);
}
