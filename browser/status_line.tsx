import type { JSX } from "preact";
import type { Status } from "@/browser/update.ts";

/**
 * The status line: a headline and a detail. Changing `drawing` replaces its
 * elements, which makes a screen reader repeat the same text, and discards
 * anything that the browser's translation has put there.
 */
export function StatusLine(
  { headline, detail, aside, tone, drawing }: Status & { drawing: unknown },
): JSX.Element {
  return (
    <p id="status" role="status" tabindex={-1} class="min-w-0">
      <span key={drawing} class="block">
        {headline && (
          <b class={tone === "hit" ? "headline text-good" : "headline"}>
            {headline}
            {/* A full stop makes a screen reader pause after the headline. */}
            {!/[!！]$/.test(headline) && <span class="sr-only">.</span>}
          </b>
        )}{" "}
        <span
          class={`block text-detail/tight wide:text-control/[1.1] ${
            headline
              ? "min-h-[2.05rem] text-faint"
              : "font-semibold text-accent"
          }`}
        >
          {detail}
        </span>
        {aside && <span class="sr-only">{` ${aside}`}</span>}
      </span>
    </p>
  );
}

/** The large figure beside a status. */
export function TallyFigure(
  { value, unit, isGold }: { value: string; unit: string; isGold?: boolean },
): JSX.Element {
  return (
    <p
      id="tally"
      class="min-w-11 shrink-0 self-start pt-0.5 text-end text-xs text-faint"
    >
      <b
        class={`block text-title/none font-extrabold [font-variant-numeric:tabular-nums] ${
          isGold ? "text-accent" : "text-ink"
        }`}
      >
        {value}
      </b>{" "}
      {unit}
    </p>
  );
}
