import type { JSX } from "preact";
import { Figures } from "../../components/ui/figures.tsx";
import { Table } from "../../components/ui/table.tsx";
import { useWords } from "../../components/ui/words.ts";
import type { RecordTotals as Totals } from "./figures.ts";
import { lineName } from "./line_name.ts";

/** A player's totals: solo hunts by rule set, and duels by opponent. */
export function RecordFigures({ figures }: { figures: Totals }): JSX.Element {
  const t = useWords();
  const { played, solo, duels, streak, longestStreak } = figures;
  return (
    <>
      <Figures
        figures={[
          [t("record.played"), played],
          [t("record.streak"), t("count.days", { count: streak })],
          [
            t("record.longestStreak"),
            t("count.days", { count: longestStreak }),
          ],
        ]}
      />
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
          ) => [t.word("opponent", opponent), won, lost])}
        />
      )}
    </>
  );
}
