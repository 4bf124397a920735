import type { JSX } from "preact";
import { Section, useTranslator } from "@/components/ui/mod.ts";
import { lineName } from "@/features/record/line_name.ts";
import type { Progress } from "@/features/record/progress.ts";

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
