import type { JSX } from "preact";
import { useTranslator } from "@/components/ui/translator.ts";

/** The sound switch. The `Sounds` island handles its clicks. */
export function SoundSwitch({ classes }: { classes?: string }): JSX.Element {
  return (
    <button type="button" id="sound" class={classes} data-if="script" hidden>
      {useTranslator()("sound.label")}
      <i class="switch" />
    </button>
  );
}
