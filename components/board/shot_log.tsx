import type { JSX } from "preact";
import type { Rules } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import { shotEntry } from "../names.ts";
import { useWords } from "../ui/words.ts";

interface ShotLogProps {
  heading: string;
  rules: Rules;
  shots: readonly Shot[];
}

/** Every shot so far, oldest first. */
export function ShotLog({ heading, rules, shots }: ShotLogProps): JSX.Element {
  const t = useWords();
  return (
    <p class="text-sm text-faint" data-log>
      <b class="block text-ink">{heading}</b>{" "}
      {shots.map((shot) => shotEntry(t, rules, shot)).join(" · ") ||
        t("log.none")}
    </p>
  );
}
