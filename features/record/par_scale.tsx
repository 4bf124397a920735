import type { JSX } from "preact";
import { useWords } from "../../components/ui/words.ts";

// Shots of room at each end of the scale, so that its labels stay inside it.
const MARGIN = 6;

/**
 * A hunt's shots on a line with par and the player's best. The card says it in
 * words.
 */
export function ParScale(
  { shots, par, best }: { shots: number; par: number; best?: number },
): JSX.Element {
  const t = useWords();
  const marks = [shots, par, best ?? shots];
  const [least, most] = [
    Math.min(...marks) - MARGIN,
    Math.max(...marks) + MARGIN,
  ];
  const x = (value: number): string =>
    `${Math.round((value - least) / (most - least) * 100)}%`;
  return (
    <svg
      aria-hidden="true"
      class="h-[46px] w-full fill-faint text-tiny [text-anchor:middle]"
    >
      <rect y="20" width="100%" height="6" rx="3" class="fill-line" />
      <rect y="20" width={x(par)} height="6" rx="3" class="fill-good" />
      <line
        x1={x(par)}
        x2={x(par)}
        y1="16"
        y2="31"
        class="stroke-ink stroke-2"
      />
      <text x={x(par)} y="44">{t("scale.par", { par })}</text>
      {best !== undefined && best < shots && (
        <circle
          cx={x(best)}
          cy="23"
          r="5"
          class="fill-card stroke-ink stroke-2"
        />
      )}
      <circle cx={x(shots)} cy="23" r="8" class="fill-gold stroke-on-gold" />
      <text x={x(shots)} y="10" class="fill-ink font-bold">
        {t("scale.you", { shots })}
      </text>
    </svg>
  );
}
