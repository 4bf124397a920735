import type { JSX } from "preact";
import { useWords } from "./words.ts";

/** Turns the sound on and off. The `Sounds` island works it. */
export function SoundSwitch({ look }: { look?: string }): JSX.Element {
  return (
    <button type="button" id="sound" class={look} data-if="script" hidden>
      {useWords()("sound.label")}
      <i class="switch" />
    </button>
  );
}
