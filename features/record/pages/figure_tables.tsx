import type { JSX } from "preact";
import { Figures } from "../../../components/ui/figures.tsx";
import { Icon } from "../../../components/ui/icon.tsx";
import { Table } from "../../../components/ui/table.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { LEVELS } from "../../../engine/solver/choose_shot.ts";
import type { RecordTotals as Totals } from "../figures.ts";
import { lineName } from "../line_name.ts";

/** The three figures that a player comes back for. */
export function HeadlineFigures(
  { figures: { streak, solo }, rating }: { figures: Totals; rating?: number },
): JSX.Element {
  const t = useWords();
  const best = solo.find(({ rules, assisted }) =>
    rules === "classic" && !assisted
  )?.best;
  return (
    <Figures
      figures={[[t("record.streak", { count: streak }), streak], [
        t("puzzles.rating"),
        rating ?? "–",
      ], [
        t("record.best"),
        best ?? "–",
      ]]}
    />
  );
}

/**
 * All a player's totals, folded: solo hunts by rule set, and duels by opponent.
 */
export function RecordFigures(
  { figures: { solo, duels, longestStreak } }: { figures: Totals },
): JSX.Element {
  const t = useWords();
  return (
    <details class="card">
      <summary class="door">
        <b class="grow">{t("record.all")}</b>
        <Icon name="down" />
      </summary>
      <div class="grid grid-cols-1 gap-3 p-3 pt-1">
        <p class="text-sm">
          {t("record.longestStreak")}:{" "}
          {t("count.days", { count: longestStreak })}
        </p>
        {solo.length > 0 && (
          <Table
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
                assisted ? t("record.assisted", { rules }) : lineName(t, rules),
                played,
                cleared,
                best ?? "–",
                mean === null ? "–" : t.tenths(mean),
              ])}
          />
        )}
        {duels.length > 0 && (
          <Table
            caption={t("record.duels")}
            columns={[t("form.opponent"), t("column.won"), t("column.lost")]}
            rows={duels.map((
              { opponent, won, lost },
            ) => [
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
