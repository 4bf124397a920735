import type { JSX } from "preact";
import { useTranslator } from "@/components/ui/mod.ts";
import type { RoundShots } from "@/features/rooms/view.ts";
import type { Translator } from "@/messages/translator.ts";

const BAR_SHOTS = { small: 2, large: 5 };
const HEIGHT = 100;

// The charts share the screen's height, so more rounds are drawn flatter.
const HEIGHTS = [
  "h-24 wide:h-[36vh]",
  "h-24 wide:h-[15vh]",
  "h-14 wide:h-[7.5vh]",
];
const FLATTEST = "h-10";

const COLUMNS = "flex text-sm *:min-w-0 *:flex-1 *:whitespace-nowrap";

/** For each round, how many shots its finishers needed and their mean. All share one scale. */
export function Histograms(
  { rounds }: { rounds: RoundShots[] },
): JSX.Element | null {
  const t = useTranslator();
  const all = rounds.flatMap(({ shots }) => shots);
  if (all.length === 0) return null;
  const width = Math.max(...all) > 40 ? BAR_SHOTS.large : BAR_SHOTS.small;
  const [first, last] = [Math.min(...all), Math.max(...all)].map((it) =>
    Math.floor(it / width)
  );
  const starts = Array.from(
    { length: last - first + 1 },
    (_, at) => (first + at) * width,
  );
  const counts = rounds.map(({ shots }) =>
    starts.map((from) =>
      shots.filter((it) => it >= from && it < from + width).length
    )
  );
  const most = Math.max(...counts.flat());
  const height = HEIGHTS[rounds.length - 1] ?? FLATTEST;
  return (
    <section
      id="histograms"
      class="grid min-w-0 grid-cols-1 content-start gap-1"
    >
      <h2 class="text-sm font-bold text-faint">{t("room.shotsNeeded")}</h2>
      {rounds.map((it, round) => (
        <figure>
          <figcaption class="flex flex-wrap justify-between gap-x-2 wide:text-lg">
            <b>{t("room.round", { round: round + 1 })}</b> {meanText(t, it)}
          </figcaption>
          {height !== FLATTEST && (
            <p aria-hidden="true" class={`${COLUMNS} text-center`}>
              {counts[round].map((count) => <span>{count || ""}</span>)}
            </p>
          )}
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
            class={`w-full border-b border-faint ${height} ${
              round === rounds.length - 1 ? "fill-gold" : "fill-[#6f93b5]"
            }`}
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
      <p aria-hidden="true" class={`${COLUMNS} text-faint`}>
        {starts.map((from, at) => (
          <span>{starts.length <= 8 || at % 2 === 0 ? from : ""}</span>
        ))}
      </p>
    </section>
  );
}

/** The mean of a round that was ended early flatters the class, so it says who is left out. */
function meanText(t: Translator, { shots, players }: RoundShots): string {
  const count = shots.length;
  if (count === 0) return t("room.nobodySank");
  const mean = t.tenths(shots.reduce((sum, it) => sum + it) / count);
  return count < players
    ? t("room.meanOfSome", { mean, count, total: players })
    : t("room.mean", { mean, count });
}
