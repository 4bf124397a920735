import type { JSX } from "preact";
import { useTranslator } from "@/components/ui/mod.ts";

const BAR_SHOTS = { small: 2, large: 5 };
const HEIGHT = 100;

// With more rounds than this, each chart is drawn flatter so that they fit.
const ROOMY_ROUNDS = 2;

/** For each round, how many shots its finishers needed and their mean. All share one scale. */
export function Histograms(
  { rounds }: { rounds: number[][] },
): JSX.Element | null {
  const t = useTranslator();
  const all = rounds.flat();
  if (all.length === 0) return null;
  const width = Math.max(...all) > 40 ? BAR_SHOTS.large : BAR_SHOTS.small;
  const [first, last] = [Math.min(...all), Math.max(...all)].map((it) =>
    Math.floor(it / width)
  );
  const starts = Array.from(
    { length: last - first + 1 },
    (_, at) => (first + at) * width,
  );
  const counts = rounds.map((shots) =>
    starts.map((from) =>
      shots.filter((it) => it >= from && it < from + width).length
    )
  );
  const most = Math.max(...counts.flat());
  return (
    <section
      id="histograms"
      class="grid min-w-0 grid-cols-1 content-start gap-1"
    >
      <h2 class="text-sm font-bold text-faint">{t("room.shotsNeeded")}</h2>
      {rounds.map((shots, round) => (
        <figure>
          <figcaption class="flex flex-wrap justify-between gap-x-2 wide:text-lg">
            <b>{t("room.round", { round: round + 1 })}</b> {shots.length > 0
              ? t("room.mean", {
                mean: t.tenths(
                  shots.reduce((sum, it) => sum + it) / shots.length,
                ),
                count: shots.length,
              })
              : t("room.nobodySank")}
          </figcaption>
          <svg
            viewBox={`0 0 ${starts.length * 10} ${HEIGHT}`}
            preserveAspectRatio="none"
            role="img"
            aria-label={t("daily.chart", {
              bands: t.list(counts[round].flatMap((players, at) =>
                players
                  ? [
                    t("daily.band", {
                      players,
                      least: starts[at],
                      most: starts[at] + width - 1,
                    }),
                  ]
                  : []
              )),
            })}
            class={`w-full border-b border-faint ${
              rounds.length > ROOMY_ROUNDS ? "h-10" : "h-24 wide:h-[19vh]"
            } ${round === rounds.length - 1 ? "fill-gold" : "fill-[#6f93b5]"}`}
          >
            {counts[round].map((count, at) => (
              <path
                d={`M${at * 10 + 0.4} ${HEIGHT}v-${
                  HEIGHT * count / most
                }h9.2V${HEIGHT}`}
              />
            ))}
          </svg>
        </figure>
      ))}
      <p
        aria-hidden="true"
        class="flex text-sm text-faint *:min-w-0 *:flex-1 *:whitespace-nowrap"
      >
        {starts.map((from, at) => (
          <span>{starts.length <= 8 || at % 2 === 0 ? from : ""}</span>
        ))}
      </p>
    </section>
  );
}
