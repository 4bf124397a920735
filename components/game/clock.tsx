import type { JSX } from "preact";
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
  const count = secondsLeft(screen);
  if (count === undefined || view.them.seat.kind === "open") return null;
  const isCounted = count <= COUNTED_SECONDS;
  const words = isCounted
    ? t("clock.seconds", { count })
    : count < 2 * 3600
    ? t("clock.minutes", { count: Math.floor(count / 60) })
    : t("clock.hours", { count: Math.floor(count / 3600) });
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
          <span>
            {Array.from(
              { length: LINES },
              (_, step) => dial(Math.max(0, count - step)),
            ).join("\n")}
          </span>
        </span>
      )}
    </p>
  );
}

function dial(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
