import type { JSX } from "preact";
import { shotEntry } from "@/components/names.ts";
import { Note, Section, useTranslator } from "@/components/ui/mod.ts";
import { inEntries } from "@/engine/match/weapons.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";

interface ShotLogProps {
  heading: string;
  rules: Rules;
  shots: readonly Shot[];
}

/** Every shot so far, oldest first. */
export function ShotLog({ heading, rules, shots }: ShotLogProps): JSX.Element {
  const t = useTranslator();
  return (
    <Section heading={heading}>
      {shots.length === 0
        ? <Note>{t("log.none")}</Note>
        : (
          <ol class="flex flex-wrap gap-1 text-sm *:rounded-lg *:border *:border-line *:px-1.5">
            {inEntries(shots).map((entry) => (
              <li
                class={entry.every(({ result }) => result === "miss")
                  ? "text-faint"
                  : "font-bold text-good"}
              >
                {shotEntry(t, rules, entry)}
                {entry.filter(({ weapon, result }) =>
                  weapon && result !== "miss"
                ).map((it) =>
                  `; ${shotEntry(t, rules, [{ ...it, weapon: undefined }])}`
                )}
              </li>
            ))}
          </ol>
        )}
    </Section>
  );
}
