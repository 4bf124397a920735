import type { JSX } from "preact";
import { Link } from "../../components/ui/link.tsx";
import { Section } from "../../components/ui/text.tsx";
import { useWords } from "../../components/ui/words.ts";
import { lineName } from "./line_name.ts";
import type { Progress } from "./progress.ts";

const BAR_WIDTH = 18;
const BAR_HEIGHT = 60;

/** A player's trend and commonest lesson, once there is either. */
export function RecordProgress(
  { trend, commonest }: Progress,
): JSX.Element | null {
  const t = useWords();
  if (!trend && !commonest) return null;
  return (
    <Section heading={t("record.progress")}>
      {trend && <Trend {...trend} />}
      {commonest && (
        <p>
          {t("record.commonest", { count: commonest.games })}{" "}
          <Link href={`/learn#${commonest.kind}`} class="font-bold">
            {t(`lesson.${commonest.kind}`)}
          </Link>
        </p>
      )}
    </Section>
  );
}

function Trend({ rules, shots }: NonNullable<Progress["trend"]>): JSX.Element {
  const t = useWords();
  const count = Math.floor(shots.length / 2);
  const mean = (some: number[]): string =>
    t.tenths(some.reduce((a, b) => a + b) / count);
  const most = Math.max(...shots);
  return (
    <figure class="grid gap-1">
      <svg
        viewBox={`0 0 360 ${BAR_HEIGHT + 14}`}
        aria-hidden="true"
        class="max-w-120 fill-faint text-tiny [text-anchor:middle]"
      >
        {shots.map((value, game) => {
          const height = Math.round(BAR_HEIGHT * value / most);
          return (
            <>
              <rect
                x={game * BAR_WIDTH + 1}
                y={BAR_HEIGHT - height}
                width={BAR_WIDTH - 2}
                height={height}
                rx="3"
                class={game < shots.length - count ? "fill-line" : "fill-gold"}
              />
              <text x={(game + 0.5) * BAR_WIDTH} y={BAR_HEIGHT + 12}>
                {value}
              </text>
            </>
          );
        })}
      </svg>
      <figcaption>
        {t("record.trend", {
          line: lineName(t, rules),
          count,
          recent: mean(shots.slice(-count)),
          earlier: mean(shots.slice(-2 * count, -count)),
        })}
      </figcaption>
    </figure>
  );
}
