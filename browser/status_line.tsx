import type { JSX } from "preact";
import type { Status } from "@/browser/update.ts";

// How much text the narrowest status holds at its usual size; see styles/controls.css.
const LETTERS_A_LINE = 36;
const LONG_HEADLINE = 16;
const VERY_LONG_HEADLINE = 22;
const TONE_CLASSES: Record<string, string> = {
  hit: " text-good",
  struck: " text-bad",
};
const LINE_CLASSES = [
  "",
  "fills-one-line",
  "fills-two-lines",
  "fills-three-lines",
];

/** A text's width in Latin letters. Cyrillic ones are a little wider, and Chinese characters twice as wide. */
function widthOf(text: string): number {
  const count = (script: RegExp): number => text.match(script)?.length ?? 0;
  return text.length + count(/\p{sc=Han}/gu) + count(/\p{sc=Cyrillic}/gu) / 6;
}

/**
 * The status line: a headline and a detail. Changing `drawing` replaces its
 * elements, which makes a screen reader repeat the same text, and discards
 * anything that the browser's translation has put there.
 */
export function StatusLine(
  { drawing, shown, ...status }: Status & {
    drawing: unknown;
    /** What is seen in its place for a moment. A screen reader is not told. */
    shown?: Status;
  },
): JSX.Element {
  return (
    <>
      <p
        id="status"
        role="status"
        tabindex={-1}
        class={shown ? "sr-only" : "status"}
      >
        <StatusText key={drawing} {...status} />
      </p>
      {shown && (
        <p id="beat" aria-hidden="true" class="status">
          <StatusText {...shown} />
        </p>
      )}
    </>
  );
}

function StatusText({ headline, detail, aside, tone }: Status): JSX.Element {
  const lines =
    LINE_CLASSES[Math.min(3, Math.floor(widthOf(detail) / LETTERS_A_LINE))];
  const width = widthOf(headline ?? "");
  const size = width > VERY_LONG_HEADLINE
    ? " very-long"
    : width > LONG_HEADLINE
    ? " long"
    : "";
  return (
    <span class={`block ${lines}`}>
      {headline && (
        <b class={`headline${size}${TONE_CLASSES[tone ?? ""] ?? ""}`}>
          {headline}
          {/* A full stop makes a screen reader pause after the headline. */}
          {!/[!！]$/.test(headline) && <span class="sr-only">.</span>}
        </b>
      )}{" "}
      <span
        class={`status-detail ${
          headline ? "min-h-8 text-faint" : "font-semibold text-accent"
        }`}
      >
        {detail}
      </span>
      {aside && <span class="sr-only">{` ${aside}`}</span>}
    </span>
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
