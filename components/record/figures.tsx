import type { JSX } from "preact";
import { RULES } from "../../engine/rules.ts";
import type { Figures } from "../../server/history/personal_record.ts";
import { Figure } from "../figure.tsx";
import { Table } from "../table.tsx";
import { counted, opponentName } from "../words.ts";

/** A visitor's totals: solo hunts by rule set, and duels by opponent. */
export function RecordFigures({ figures }: { figures: Figures }): JSX.Element {
  const { played, solo, duels, streak, longestStreak } = figures;
  return (
    <>
      <dl class="figures">
        <Figure name="Games played" value={played} />
        <Figure name="Daily streak" value={counted(streak, "day")} />
        <Figure name="Longest streak" value={counted(longestStreak, "day")} />
      </dl>
      {solo.length > 0 && (
        <Table
          caption="Solo hunts, in shots"
          columns={["Rules", "Played", "Won", "Best", "Mean"]}
          rows={solo.toSorted((a, b) =>
            a.rules.localeCompare(b.rules) || +a.assisted - +b.assisted
          ).map((row) => [
            RULES[row.rules].name + (row.assisted ? ", assisted" : ""),
            row.played,
            row.cleared,
            row.best ?? "–",
            row.mean?.toFixed(1) ?? "–",
          ])}
        />
      )}
      {duels.length > 0 && (
        <Table
          caption="Duels"
          columns={["Opponent", "Won", "Lost"]}
          rows={duels.map(({ opponent, won, lost }) => [
            opponentName(opponent),
            won,
            lost,
          ])}
        />
      )}
    </>
  );
}
