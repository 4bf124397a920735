import type { JSX } from "preact";
import { useTranslator } from "@/components/ui/translator.ts";

/** Turns the sound on and off. The `Sounds` island works it. */
export function SoundSwitch({ classes }: { classes?: string }): JSX.Element {
  return (
    <button type="button" id="sound" class={classes} data-if="script" hidden>
      {useTranslator()("sound.label")}
      <i class="switch" />
    </button>
  );
}
