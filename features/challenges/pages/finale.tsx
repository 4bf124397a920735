// The results screen that challenges and rooms share.
import type { JSX } from "preact";
import { Board } from "../../../components/board/board.tsx";
import { ShipDrawings } from "../../../components/board/ship_drawings.tsx";
import { fleetInView } from "../../../components/board/squares.ts";
import { Note } from "../../../components/ui/text.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { formatCell } from "../../../engine/cell.ts";
import { cellNumbered } from "../../../engine/solver/knowledge.ts";
import { USUAL_PAR } from "../../../engine/solver/strength.ts";
import type { Search } from "../format.ts";

const STEPS = [
  "order-2 [&>b]:h-22 [&>b]:bg-gold [&>b]:text-on-gold",
  "order-1 [&>b]:h-17",
  "order-3 [&>b]:h-12",
];
const MOST_ON_A_STEP = 3;

/** Somebody's result. */
export interface Finisher {
  name: string;
  place: number;
  /** Such as "39 shots". */
  figure: string;
}

/** The first three places. Those who share one stand on it together. */
export function Podium({ finishers }: { finishers: Finisher[] }): JSX.Element {
  const t = useWords();
  const steps = [
    ...Map.groupBy(
      finishers.filter(({ place }) => place <= STEPS.length),
      ({ place }) => place,
    ),
  ];
  return (
    <ol
      id="podium"
      aria-label={t("finale.podium")}
      class="@container flex items-end justify-center gap-2 text-center"
    >
      {steps.map(([place, sharers]) => (
        <li class={`flex max-w-40 min-w-0 flex-1 flex-col ${STEPS[place - 1]}`}>
          <b class="order-last mt-1 grid place-items-center rounded-t-xl bg-line text-[2.25rem]/none">
            {place}
          </b>{" "}
          {sharers.slice(0, MOST_ON_A_STEP).map(({ name }) => (
            <bdi
              class={`font-bold ${
                sharers.length > 1
                  ? "truncate text-sm/tight"
                  : "text-sm/tight wrap-anywhere @sm:text-lg/tight"
              }`}
            >
              {name}
            </bdi>
          ))}
          {sharers.length > MOST_ON_A_STEP && (
            <span class="font-bold">+{sharers.length - MOST_ON_A_STEP}</span>
          )}
          <small class="text-xs text-faint">{sharers[0].figure}</small>
        </li>
      ))}
    </ol>
  );
}

/** A name in a table of results, after its place if that is known. */
export function PlacedName(
  { place, name, isOwn }: { place?: number; name: string; isOwn?: boolean },
): JSX.Element {
  return (
    <span class="flex gap-2">
      {place && <span class="min-w-4 flex-none text-accent">{place}</span>}
      <bdi class={`min-w-0 wrap-anywhere${isOwn ? " text-accent" : ""}`}>
        {name}
      </bdi>
    </span>
  );
}

/** The fleet, how many fired at each square of water round it, and their mean against par.  */
export function SearchMap(
  { search: { rules, layout, counts, wins } }: { search: Search },
): JSX.Element {
  const t = useWords();
  const fleet = fleetInView(rules, layout);
  const ships = new Set(fleet.flatMap(({ cells }) => cells));
  const at = counts.map((count, cell) =>
    count === 0 || ships.has(formatCell(cellNumbered(cell, rules.size)))
      ? undefined
      : count
  );
  const par = USUAL_PAR[rules.id];
  return (
    <div class="grid grid-cols-1 content-start gap-1">
      <Board
        caption={t("finale.map")}
        chart={{
          rules,
          shots: [],
          fleet,
          counts: {
            at,
            best: [],
            isShaded: true,
            label: (cell, count) => t("finale.cell", { cell, count }),
          },
        }}
      />
      <ShipDrawings rules={[rules]} />
      <Note>
        {t.sentences(
          t("finale.mapNote"),
          !!wins?.count &&
            t("finale.mean", { count: Math.round(wins.shots / wins.count) }),
          !!par && t("verdict.par", { par }),
        )}
      </Note>
    </div>
  );
}
