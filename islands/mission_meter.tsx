import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { landed, pageState } from "@/browser/signals.ts";
import type { Verdict } from "@/engine/solver/review.ts";
import type { MeterReading } from "@/features/voyage/meter.ts";

// No mission's second star is below this, so the bar spends its length above it.
const LEAST_SCORE = 30;
const PRAISE_MS = 2000;
const RETRY_MS = 2000;

interface MissionMeterProps {
  url: string;
  initial: MeterReading;
  /** The least score for each of the three stars. */
  scores: number[];
  /** The meter's name at one, two and three stars. */
  names: string[];
  /** What stands beside the bar until there is a score. */
  invitation: string;
  /** The word that goes with the score. */
  unit: string;
  words: Partial<Record<Verdict, string>>;
  language: string;
}

/** A bar with the mission's stars on it, and a word about the latest shot. */
export default function MissionMeter(
  { url, initial, scores, names, invitation, unit, words, language }:
    MissionMeterProps,
): JSX.Element {
  const reading = useSignal(initial);
  // In a duel the player's shot lands before the page's state changes.
  const fired = useComputed(() =>
    Math.max(
      landed.value?.fired[0] ?? 0,
      pageState.value?.fired[0] ?? initial.shots,
    )
  );
  useSignalEffect(() => {
    if (fired.value === reading.peek().shots) return;
    const request = new AbortController();
    void read(url, request.signal).then((it) => it && (reading.value = it));
    return () => request.abort();
  });
  const word = useComputed(() => {
    const { shots, verdict } = reading.value;
    return verdict && shots === fired.value ? words[verdict] : undefined;
  });
  useSignalEffect(() => {
    if (word.value && reading.value !== initial) return showAtShot(word.value);
  });
  const { shots, score, stars } = reading.value;
  return (
    <div id="meter" class={shots < fired.value ? "behind" : undefined}>
      <svg
        role="img"
        aria-label={names[Math.max(0, stars - 1)]}
        class="h-7 min-w-0 grow overflow-visible"
      >
        <rect y="68%" width="100%" height="32%" rx="4.5" class="fill-line" />
        <rect
          y="68%"
          width={along(score)}
          height="32%"
          rx="4.5"
          class="level"
        />
        {scores.map((least, at) => (
          <text
            x={along(least)}
            y="50%"
            text-anchor={at ? "middle" : "start"}
            class={at < stars ? "fill-accent" : "fill-faint"}
          >
            {(at < stars ? "★" : "☆").repeat(at + 1)}
          </text>
        ))}
      </svg>
      <p class="grid w-28 flex-none text-end text-detail/none font-bold wide:text-start">
        <span
          aria-live="polite"
          class={reading.value === initial ? undefined : "sr-only"}
        >
          <span key={shots}>{word.value}</span>
        </span>
        {stars === 0 ? invitation : (
          <span>
            {(score / 100).toLocaleString(language, { style: "percent" })}{" "}
            <span class="font-normal text-faint">{unit}</span>
          </span>
        )}
      </p>
    </div>
  );
}

/** Asks for the meter until it gets an answer, or is no longer wanted. */
async function read(
  url: string,
  signal: AbortSignal,
): Promise<MeterReading | undefined> {
  while (!signal.aborted) {
    try {
      const response = await fetch(url, {
        headers: { accept: "application/json" },
        signal,
      });
      if (response.ok) return await response.json();
      if (response.status === 404) return undefined;
    } catch {
      // The network has failed, or a later shot has aborted the request.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Puts a word on the latest shot's square for a moment. Returns the function that removes it sooner. */
function showAtShot(word: string): () => void {
  const { style } = document.documentElement;
  const hide = (): void => {
    clearTimeout(timer);
    style.removeProperty("--praise");
  };
  const timer = setTimeout(hide, PRAISE_MS);
  style.setProperty("--praise", JSON.stringify(word));
  return hide;
}

function along(score: number): string {
  return `${Math.max(0, 100 * (score - LEAST_SCORE) / (100 - LEAST_SCORE))}%`;
}
