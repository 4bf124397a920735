import type { JSX } from "preact";
import { minutesAndSeconds } from "@/browser/minutes_and_seconds.ts";
import {
  awaitsPlayer,
  COUNTED_SECONDS,
  type ScreenProps,
  secondsLeft,
} from "@/components/game/game_screen.ts";
import { useTranslator } from "@/components/ui/mod.ts";

// styles/motion.css scrolls through this many lines, one each second.
const LINES = COUNTED_SECONDS + 1;

/**
 * The time that is left. The last seconds count down by CSS, with no script.
 */
export function Clock({ screen }: ScreenProps): JSX.Element | null {
  const t = useTranslator();
  const { view, now } = screen;
  const seconds = secondsLeft(screen);
  if (seconds === undefined || view.them.seat.kind === "open") return null;
  const count = Math.floor(seconds);
  // The first number is shown only for what is left of its second.
  const quartersLeft = Math.floor(4 * (seconds - count));
  const isCounted = count <= COUNTED_SECONDS;
  const words = isCounted
    ? t("clock.seconds", { count })
    : count < 2 * 3600
    ? t("clock.minutes", { count: Math.round(count / 60) })
    : t("clock.hours", { count: Math.round(count / 3600) });
  // Screen readers do not announce a timer's changes. The id changes with every
  // update, which restarts the CSS countdown.
  return (
    <p
      id={`clock${now}`}
      role="timer"
      class={`flex min-h-11 items-center justify-center max-w-[56px] text-center text-xs/tight font-bold ${
        awaitsPlayer(view) ? "text-accent" : "text-faint"
      }`}
    >
      <span class={isCounted ? "sr-only" : undefined}>{words}</span>
      {isCounted && (
        <span aria-hidden="true" class="countdown">
          <span data-quarters={quartersLeft}>
            {Array.from(
              { length: LINES },
              (_, step) => minutesAndSeconds(Math.max(0, count - step)),
            ).join("\n")}
          </span>
        </span>
      )}
    </p>
  );
}
