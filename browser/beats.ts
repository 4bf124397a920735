// The server answers a shot and its reply together. The page shows them one
// after the other: the player's shot lands alone, a sight moves over their own
// sea, and then the reply lands. Nothing tells of a shot before it has landed.
// Any press ends the wait, so a quick player is never slowed.

import { mergeOnly } from "@/browser/fragment.ts";
import { listen } from "@/browser/listen.ts";
import { beat, landed, outbox, pageState } from "@/browser/signals.ts";
import type { PageState, Update } from "@/browser/update.ts";
import type { Cell } from "@/engine/cell.ts";

// These match the animations in styles/motion.css.
const AIMING_MS = 700;
const WEAPON_MS = 500;
const NEXT_REPLY_MS = 250;
const MOST_STAGGERED = 7;

/** Waits, and says whether to go on with the next step. */
type Pause = (milliseconds: number) => Promise<boolean>;

/** Whether an update has a shot to show before the rest of it. */
export function hasBeats(update: Update): boolean {
  const before = pageState.peek()!;
  return !!update.beats && update.release === before.release &&
    update.fired.some((count, side) => count > before.fired[side]) &&
    !outbox.peek().slice(1).some(({ body }) => body) && !document.hidden &&
    document.getElementById("home-waters") !== null &&
    !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Shows an update's shots as they land. The caller then shows the whole update. */
export async function playBeats(update: Update): Promise<void> {
  let interrupt: () => void;
  const interrupted = new Promise<false>((resolve) =>
    interrupt = () => resolve(false)
  );
  const stop = listen({
    pointerdown: () => interrupt(),
    keydown: () => interrupt(),
    click: () => interrupt(),
    visibilitychange: () => interrupt(),
  });
  const pause: Pause = (milliseconds) =>
    Promise.race([
      interrupted,
      new Promise<true>((resolve) => setTimeout(resolve, milliseconds, true)),
    ]);
  try {
    const isWhole = await landShot(update, pause) &&
      await landReply(update, pause);
    // This runs once the caller has drawn the reply.
    if (!isWhole) requestAnimationFrame(endAnimations);
  } finally {
    stop();
  }
}

async function landShot(update: Update, pause: Pause): Promise<boolean> {
  const before = pageState.peek()!;
  const { launch, shot } = update.beats!;
  if (update.fired[0] === before.fired[0]) return true;
  mergeOnly(update.parts, "target-waters");
  landed.value = heardOf(update, [update.fired[0], before.fired[1]]);
  if (launch) {
    beat.value = launch;
    if (!await pause(WEAPON_MS)) return false;
  }
  if (!shot) return true;
  mergeOnly(update.parts, "their-fleet");
  beat.value = shot;
  return true;
}

async function landReply(update: Update, pause: Pause): Promise<boolean> {
  const { target } = update.beats!;
  if (!target || update.fired[1] === pageState.peek()!.fired[1]) return true;
  // The last reply's flare is no longer news.
  document.getElementById("alarm")!.replaceChildren();
  const removeSight = moveSight(target);
  const hasAimed = await pause(AIMING_MS);
  removeSight();
  const landing = update.weapons?.[1]
    ? WEAPON_MS
    : Math.min(update.results[1].length - 1, MOST_STAGGERED) * NEXT_REPLY_MS;
  if (!hasAimed || landing === 0) return hasAimed;
  mergeOnly(update.parts, "home-waters");
  landed.value = heardOf(update, update.fired);
  return pause(landing);
}

/** The page's state with only these shots added, for their sounds. */
function heardOf(
  { results, weapons, lastShips }: Update,
  fired: number[],
): PageState {
  return { ...pageState.peek()!, fired, results, weapons, lastShips };
}

/** Sends a sight to a square of the player's own sea. Returns the function that removes it. */
function moveSight({ x, y }: Cell): () => void {
  const { rows } = document.querySelector<HTMLTableSectionElement>(
    "#home-waters tbody",
  )!;
  const square = rows[y].cells[x + 1];
  const sight = document.createElement("i");
  sight.className = "sight";
  // It comes from the middle of the sea, so that it is seen all the way.
  const inwards = (along: number): string =>
    along < rows.length / 2 ? "1" : "-1";
  sight.style.setProperty("--from-x", inwards(x));
  sight.style.setProperty("--from-y", inwards(y));
  square.classList.add("anchor");
  square.append(sight);
  return () => sight.remove();
}

function endAnimations(): void {
  const sea = document.getElementById("home-waters");
  for (const it of sea?.getAnimations({ subtree: true }) ?? []) it.finish();
}
