import type { JSX } from "preact";
import { CrewFace } from "@/components/faces.tsx";
import type { HeadToHead } from "@/components/names.ts";
import type { PlayerPanels } from "@/components/player_panels.ts";
import { Icon, useTranslator } from "@/components/ui/mod.ts";
import { type Level, LEVELS } from "@/engine/solver/choose_shot.ts";
import { readTotals } from "@/features/player/mod.ts";
import type { RequestState } from "@/server/http/context.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** How far a player has climbed. */
export interface Ladder {
  beaten: Level[];
  /** The level above the highest one that they have beaten. */
  next: Level;
  scores: Partial<Record<string, HeadToHead>>;
}

export async function readLadder(context: RequestContext): Promise<Ladder> {
  const totals = context.isNew
    ? null
    : await ifReadable(readTotals(context.services.store, context.player));
  const beaten = LEVELS.filter((level) =>
    totals?.beaten?.includes(level) ||
    totals?.duels.some(({ opponent, won }) => opponent === level && won > 0)
  );
  const highest = LEVELS.findLastIndex((level) => beaten.includes(level));
  return {
    beaten,
    next: LEVELS[highest + 1] ?? LEVELS[highest],
    scores: Object.fromEntries(
      totals?.duels.map((it) => [it.opponent, it]) ?? [],
    ),
  };
}

function Rung(
  { level, isBeaten }: { level: Level; isBeaten: boolean },
): JSX.Element {
  const t = useTranslator();
  return (
    <>
      <CrewFace level={level} />
      {t(`level.${level}`)}{" "}
      {isBeaten && (
        <span class="absolute top-[calc(var(--face)*var(--zoom)-0.875rem)] right-[calc(50%-var(--face)*var(--zoom)/2-4px)] rounded-full bg-[#0f8a50] text-white *:first:p-[3px] *:first:stroke-[3.5]">
          <Icon name="tick" label={t("ladder.beaten")} />
        </span>
      )}
    </>
  );
}

/** The five characters, with a tick on each that the player has beaten. */
export async function ladderOnPlayerPage(
  state: RequestState,
): Promise<PlayerPanels> {
  return { underFigures: <LadderView {...await readLadder(state)} /> };
}

function LadderView({ beaten, next }: Ladder): JSX.Element {
  return (
    <ol class="ladder card p-2" aria-label={useTranslator()("ladder.heading")}>
      {LEVELS.map((level) => (
        <li class={level === next ? "next" : undefined}>
          <Rung level={level} isBeaten={beaten.includes(level)} />
        </li>
      ))}
    </ol>
  );
}

/**
 * The five characters as radio buttons. The chosen one shows what they are like.
 */
export function LadderChoice({ beaten, next }: Ladder): JSX.Element {
  const t = useTranslator();
  return (
    <fieldset class="card min-w-0 p-3">
      <legend class="sr-only">
        {t("ladder.heading")}
      </legend>
      <div class="ladder clear-both">
        {LEVELS.map((level) => (
          <>
            <input
              type="radio"
              id={`rank-${level}`}
              name="rank"
              value={level}
              checked={level === next}
              class="sr-only"
            />
            <label for={`rank-${level}`} class="cursor-pointer">
              <Rung level={level} isBeaten={beaten.includes(level)} />
            </label>
            <div class="text-sm/tight text-faint">
              {t(`level.${level}.about`)}
            </div>
          </>
        ))}
      </div>
    </fieldset>
  );
}
