// The podium and the ranked names, which challenges and rooms share.

import type { JSX } from "preact";
import { useTranslator } from "@/components/ui/mod.ts";

const STEPS = [
  "order-2 [&>b]:h-22 [&>b]:bg-gold [&>b]:text-on-gold",
  "order-1 [&>b]:h-17",
  "order-3 [&>b]:h-12",
];
const MOST_ON_A_STEP = 3;

/** Somebody's result. */
export interface Finisher {
  name: string;
  rank: number;
  /** Such as "39 shots". */
  figure: string;
}

/** The podium for the first three ranks. Tied players share a step. */
export function Podium({ finishers }: { finishers: Finisher[] }): JSX.Element {
  const t = useTranslator();
  const steps = [
    ...Map.groupBy(
      finishers.filter(({ rank }) => rank <= STEPS.length),
      ({ rank }) => rank,
    ),
  ];
  return (
    <ol
      id="podium"
      aria-label={t("finale.podium")}
      class="@container flex items-end justify-center gap-2 text-center"
    >
      {steps.map(([rank, tied]) => (
        <li class={`flex max-w-40 min-w-0 flex-1 flex-col ${STEPS[rank - 1]}`}>
          <b class="order-last mt-1 grid place-items-center rounded-t-xl bg-line text-[2.25rem]/none">
            {rank}
          </b>{" "}
          {tied.slice(0, MOST_ON_A_STEP).map(({ name }) => (
            <bdi
              class={`font-bold ${
                tied.length > 1
                  ? "truncate text-sm/tight"
                  : "text-sm/tight wrap-anywhere @sm:text-lg/tight"
              }`}
            >
              {name}
            </bdi>
          ))}
          {tied.length > MOST_ON_A_STEP && (
            <span class="font-bold">+{tied.length - MOST_ON_A_STEP}</span>
          )}
          <small class="text-xs text-faint">{tied[0].figure}</small>
        </li>
      ))}
    </ol>
  );
}

/** A name in a table of results, after its place if that is known. */
export function RankedName(
  { rank, name, isOwn }: { rank?: number; name: string; isOwn?: boolean },
): JSX.Element {
  return (
    <span class="flex gap-2">
      {rank && <span class="min-w-4 flex-none text-accent">{rank}</span>}
      <bdi class={`min-w-0 wrap-anywhere${isOwn ? " text-accent" : ""}`}>
        {name}
      </bdi>
    </span>
  );
}
