import type { JSX } from "preact";
import { hasTurn } from "../../engine/match/standing.ts";
import { useWords } from "../ui/words.ts";
import {
  COUNTED_SECONDS,
  type ScreenProps,
  secondsLeft,
} from "./game_screen.ts";

const LINE = 30;

/**
 * The time that is left. The last seconds count down by SVG animation, with no
 * script.
 */
export function Clock({ screen }: ScreenProps): JSX.Element | null {
  const t = useWords();
  const { view, now } = screen;
  const count = secondsLeft(screen);
  if (count === undefined || view.them.seat.kind === "open") return null;
  const isOwn = hasTurn(view) || view.phase.is === "placing" && !view.you.ready;
  const words = count <= COUNTED_SECONDS
    ? t("clock.seconds", { count })
    : count < 2 * 3600
    ? t("clock.minutes", { count: Math.floor(count / 60) })
    : t("clock.hours", { count: Math.floor(count / 3600) });
  const steps = Array.from(
    { length: count <= COUNTED_SECONDS ? count + 1 : 0 },
    (_, step) => step,
  );
  // A timer is not read out as it changes. Its new id restarts the animation.
  return (
    <p
      id={`clock${now}`}
      role="timer"
      class={`flex min-h-11 items-center justify-center rounded-xl border-2 px-2 text-sm font-bold ${
        isOwn ? "border-accent text-accent" : "border-line text-faint"
      }`}
    >
      <span class={steps.length ? "sr-only" : undefined}>{words}</span>
      {steps.length > 0 && (
        <svg
          aria-hidden="true"
          width="72"
          height={LINE}
          class="fill-current text-[20px]"
        >
          <text y="22">⏱︎</text>
          <g text-anchor="middle">
            {steps.map((step) => (
              <text x="46" y={22 + step * LINE}>{count - step}</text>
            ))}
            <animateTransform
              attributeName="transform"
              type="translate"
              calcMode="discrete"
              dur={`${steps.length}s`}
              fill="freeze"
              values={steps.map((step) => `0 ${-step * LINE}`).join(";")}
            />
          </g>
        </svg>
      )}
    </p>
  );
}
