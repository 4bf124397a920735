import type { JSX } from "preact";
import type { PlayerPanels } from "@/components/player_panels.ts";
import {
  DataTable,
  Figures,
  Icon,
  useTranslator,
} from "@/components/ui/mod.ts";
import { CUSTOM } from "@/engine/custom_rules.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { lineName } from "@/features/record/line_name.ts";
import type {
  RecordTotals,
  RecordTotals as Totals,
} from "@/features/record/queries.ts";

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
