import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { afterPaint } from "@/browser/after_paint.ts";
import { listen } from "@/browser/listen.ts";
import { isSoundOn, landed, pageState } from "@/browser/signals.ts";
import { playSound, type Sound, wakeSound } from "@/browser/sounds.ts";
import type { PageState } from "@/browser/update.ts";

// Delays in seconds, to match the replies' animations in styles/motion.css.
const FIRST_REPLY = 0.5;
const NEXT_REPLY = 0.25;
const AFTER_SINKING = 0.9;
const WEAPON_TRAVEL = 0.5;

const BUZZES = {
  hit: [40],
  sunk: [60, 50, 120],
  struck: [120],
  wrecked: [200, 80, 300],
};
const ON_THE_PLAYER = { miss: "miss", hit: "struck", sunk: "wrecked" } as const;

/** Plays a sound and vibrates for each shot, and handles the sound switch. */
export default function Sounds({ isSoundOff }: { isSoundOff?: boolean }): null {
  useEffect(() => {
    isSoundOn.value = !isSoundOff;
    const wake = (): void => void (isSoundOn.peek() && wakeSound());
    return listen({
      keydown: wake,
      // A tap that fires has no click.
      touchend: wake,
      click({ target }): void {
        if ((target as Element).closest("#sound")) setSound(!isSoundOn.peek());
        wake();
      },
      visibilitychange: () => navigator.userActivation?.hasBeenActive && wake(),
    });
  }, []);
  const before = useRef(pageState.peek());
  useSignalEffect(() => {
    const [was, now] = [before.current, landed.value ?? pageState.value];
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
  // When both are shown at once, the reply is still heard second.
  const replyAt = own.length > 0 ? FIRST_REPLY : 0;
  playVolley(own, 0, now, 0);
  playVolley(replies.map((it) => ON_THE_PLAYER[it]), 1, now, replyAt);
  const afterAll = FIRST_REPLY + replies.length * NEXT_REPLY;
  const isCalled = now.call && (now.call !== before.call || replies.length > 0);
  if (isCalled && document.hidden) playSound("call", afterAll);
  const { tone } = now.status;
  if (!before.isOver && (tone === "won" || tone === "lost")) {
    playSound(tone, afterAll);
  }
}

function playVolley(
  sounds: Sound[],
  side: number,
  { weapons, lastShips }: PageState,
  start: number,
): void {
  if (sounds.length === 0) return;
  const weapon = weapons?.[side];
  if (weapon) playSound(weapon, start);
  const landing = start + (weapon ? WEAPON_TRAVEL : 0);
  sounds.forEach((sound, turn) => {
    playSound(sound, landing + turn * NEXT_REPLY);
    if (start === 0 && sound in BUZZES) {
      navigator.vibrate?.(BUZZES[sound as keyof typeof BUZZES]);
    }
  });
  if (lastShips?.[side]) playSound("lastShip", landing + AFTER_SINKING);
}
