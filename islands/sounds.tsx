import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { afterPaint } from "@/browser/after_paint.ts";
import { listen } from "@/browser/listen.ts";
import { isSoundOn, pageState } from "@/browser/signals.ts";
import { playSound, wakeSound } from "@/browser/sounds.ts";
import type { PageState } from "@/browser/update.ts";

// Delays in seconds, to match the replies' animations in styles/motion.css.
const FIRST_REPLY = 0.5;
const NEXT_REPLY = 0.45;
const WEAPON_TRAVEL = 0.5;

const BUZZES = { miss: [], hit: [40], sunk: [60, 50, 120] };

/** Plays a sound and vibrates for each shot, and handles the sound switch. */
export default function Sounds({ isSoundOff }: { isSoundOff?: boolean }): null {
  useEffect(() => {
    isSoundOn.value = !isSoundOff;
    const wake = (): void => void (isSoundOn.peek() && wakeSound());
    return listen({
      keydown: wake,
      click({ target }): void {
        if ((target as Element).closest("#sound")) setSound(!isSoundOn.peek());
        wake();
      },
      visibilitychange: () => navigator.userActivation?.hasBeenActive && wake(),
    });
  }, []);
  const before = useRef(pageState.peek());
  useSignalEffect(() => {
    const [was, now] = [before.current, pageState.value];
    before.current = now;
    // Play it later, so that drawing the shot does not wait for the sound.
    if (was && now && isSoundOn.peek()) afterPaint(() => announce(was, now));
  });

  return null;
}

/**
 * The server sets the cookie, because Safari forgets in a week what a script
 * has stored.
 */
function setSound(isOn: boolean): void {
  isSoundOn.value = isOn;
  const body = new URLSearchParams({ sound: isOn ? "on" : "off" });
  fetch("/sound", { method: "POST", body, keepalive: true }).catch(() => {});
}

function announce(before: PageState, now: PageState): void {
  const [own, replies] = now.results.map((results, side) =>
    now.fired[side] > before.fired[side] ? results : []
  );
  const [ownTravel, replyTravel] = [own, replies].map(({ length }, side) => {
    const weapon = length > 0 && now.weapons?.[side];
    if (weapon) playSound(weapon, side * FIRST_REPLY);
    return weapon ? WEAPON_TRAVEL : 0;
  });
  for (const result of own) {
    playSound(result, ownTravel);
    if (result !== "miss") navigator.vibrate?.(BUZZES[result]);
  }
  replies.forEach((result, turn) =>
    playSound(result, FIRST_REPLY + replyTravel + turn * NEXT_REPLY)
  );
  const isCalled = now.call && (now.call !== before.call || replies.length > 0);
  if (isCalled && document.hidden) {
    playSound("call", FIRST_REPLY + replies.length * NEXT_REPLY);
  }
  const { tone } = now.status;
  if (!before.isOver && (tone === "won" || tone === "lost")) {
    playSound(tone, FIRST_REPLY + replies.length * NEXT_REPLY);
  }
}
