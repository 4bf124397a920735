import type { JSX } from "preact";
import { Link, useTranslator } from "@/components/ui/mod.ts";
import { shareOfBest } from "@/engine/solver/review.ts";
import {
  positionUrl,
  type ReviewProps,
} from "@/features/coach/review/screen.ts";

const [WIDTH, HEIGHT, MARGIN] = [330, 58, 10];

/**
 * A line chart of the aim at each shot, with the lessons marked. With script it
 * works as a slider; without, two links step through the shots.
 */
export function AimLine({ screen }: ReviewProps): JSX.Element {
  const t = useTranslator();
  const { review: { shots, lessons }, step, card } = screen;
  // A weapon has no aim, so the line stays level there.
  const shares = shots.map((shot, at) =>
    shareOfBest(shot.verdict === "weapon" ? shots[at - 1] : shot)
  );
  const x = (shot: number): number =>
    Math.round(MARGIN + (WIDTH - 2 * MARGIN) * shot / shots.length);
  const y = (shot: number): number =>
    Math.round(
      HEIGHT - MARGIN - (HEIGHT - 1.6 * MARGIN) * shares[Math.max(0, shot - 1)],
    );
  const line = `M0 ${y(0)}L${
    shares.map((_, at) => `${x(at + 1)} ${y(at + 1)}`).join(" ")
  }H${WIDTH}`;
  // Where marks overlap, the chosen one is on top.
  const marks = [...lessons.entries()].sort(([a], [b]) =>
    +(a === card) - +(b === card)
  );
  const stepLink = (name: string, to: number): JSX.Element => (
    <Link href={positionUrl(screen, { step: to })} class="button quiet">
      {name}
    </Link>
  );
  return (
    <div>
      <p class="text-tiny/3 text-faint">{t("review.line")}</p>
      <div class="relative rounded-lg outline-accent has-focus-visible:outline-3">
        <svg
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          aria-hidden="true"
          class="text-tiny font-bold [text-anchor:middle]"
        >
          <path
            d={`${line}V${HEIGHT}H0z`}
            class="fill-(--shallows) opacity-20"
          />
          <path
            d={line}
            class="fill-none stroke-[#2b8fd4] stroke-2 [stroke-linejoin:round]"
          />
          {step > 0 && (
            <path d={`M${x(step)} 0V${HEIGHT}`} class="stroke-ink stroke-2" />
          )}
          {marks.map(([at, { shot }]) => (
            <g transform={`translate(${x(shot)} ${y(shot)})`}>
              <circle
                r="9"
                class={at === card ? "fill-gold" : "fill-card stroke-faint"}
              />
              <text y="4" class={at === card ? "fill-on-gold" : "fill-ink"}>
                {at + 1}
              </text>
            </g>
          ))}
        </svg>
        <input
          type="range"
          id="scrub"
          min="0"
          max={shots.length}
          value={step}
          aria-label={t("review.timeline")}
          aria-valuetext={step === 0
            ? t("review.title")
            : t("review.titleAt", { step })}
          class="absolute inset-0 size-full cursor-pointer opacity-0"
          data-if="script"
          hidden
        />
      </div>
      <noscript>
        <nav
          class="flex flex-wrap justify-between"
          aria-label={t("review.timeline")}
        >
          {stepLink(t("review.previous"), Math.max(0, step - 1))}
          {stepLink(t("review.next"), Math.min(shots.length, step + 1))}
        </nav>
      </noscript>
    </div>
  );
}
