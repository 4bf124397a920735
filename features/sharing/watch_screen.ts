import type { PageState, Status } from "@/browser/update.ts";
import { endingOf } from "@/components/game/ending_text.ts";
import { bestShot } from "@/components/game/shot_text.ts";
import { shotEntry, sideName } from "@/components/names.ts";
import { shotsInOrder } from "@/engine/match/history.ts";
import type { SideView, View } from "@/engine/match/project.ts";
import { isCancelled } from "@/engine/match/standing.ts";
import type { Shot } from "@/engine/shot.ts";
import type { Translator } from "@/messages/translator.ts";

const STEP_SECONDS = 0.8;

/** A watched game, at one moment of it. */
export interface WatchScreen {
  path: string;
  view: View;
  /**
   * Set while the shots are secret, because others may still hunt the fleet.
   */
  sealed?: { shots: number };
  /** How many of the game's shots are shown. */
  step: number;
  /**
   * Whether "Play" is on: a replay then steps forward by itself. In a live game
   * without script, it makes the page reload.
   */
  isPlaying: boolean;
  version: string;
}

/** How many shots the game has, counting a weapon as one. */
export function lastStep(view: View): number {
  return shotsInOrder(view).length;
}

/** The address of one moment of a replay. */
export function stepUrl(
  { path }: WatchScreen,
  step: number,
  isPlaying = false,
): string {
  return `${path}?shot=${step}${isPlaying ? "&play" : ""}`;
}

/** One side's shots up to the current step, and how many of them that step fired. */
export function shotsSoFar(
  { view, step }: WatchScreen,
  { side }: SideView,
): { shots: Shot[]; fresh: number } {
  const past = shotsInOrder(view).slice(0, step);
  return {
    shots: past.filter((it) => it.side === side).flatMap(({ shots }) => shots),
    fresh: past.at(-1)?.side === side ? past.at(-1)!.shots.length : 0,
  };
}

/** The islands' state for a watched game. */
export function watchPageState(
  t: Translator,
  screen: WatchScreen,
  release: string,
  now: number,
): PageState {
  const { path, view, step, version, isPlaying } = screen;
  const isOver = view.phase.is === "over";
  const goesOn = isOver && isPlaying && step < lastStep(view);
  const latest = shotsInOrder(view)[step - 1];
  return {
    release,
    url: isOver ? stepUrl(screen, step) : path,
    status: watchStatus(t, screen),
    isOver,
    fired: [step, 0],
    results: [latest ? [bestShot(latest.shots).result] : [], []],
    weapons: [latest?.shots[0].weapon],
    refreshInSeconds: goesOn
      ? STEP_SECONDS
      : view.deadline && (view.deadline - now) / 1000,
    refreshUrl: goesOn ? stepUrl(screen, step + 1, true) : undefined,
    live: isOver ? undefined : { url: `${path}/events`, version },
  };
}

function watchStatus(
  t: Translator,
  { view, sealed, step }: WatchScreen,
): Status {
  const { phase, terms, you, them } = view;
  const nameOf = (side: number): string =>
    sideName(t, view, side === you.side ? you : them);
  if (phase.is === "placing") {
    return { headline: t("watch.live"), detail: t("watch.placing") };
  }
  if (phase.is === "over" && step === lastStep(view)) {
    return {
      headline: t(isCancelled(view) ? "outcome.cancelled" : "watch.replay"),
      detail: endingOf(t, view, sealed?.shots),
    };
  }
  const latest = shotsInOrder(view)[step - 1];
  return {
    headline: phase.is === "over"
      ? t("watch.step", { step, total: lastStep(view) })
      : t("watch.live"),
    detail: latest
      ? t("watch.fired", {
        name: nameOf(latest.side),
        entry: shotEntry(t, terms.rules, latest.shots),
      })
      : t("list.soFar", { count: sealed?.shots ?? 0 }),
  };
}
