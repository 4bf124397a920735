import type { JSX } from "preact";
import { Board } from "@/components/board/board.tsx";
import { outcomeOf } from "@/components/game/ending_text.ts";
import { FiringFields } from "@/components/game/firing.tsx";
import {
  gameUrl,
  isOldEnding,
  type ScreenProps,
  tickedCells,
  typingUrl,
} from "@/components/game/game_screen.ts";
import { panelValues } from "@/components/game/panels.ts";
import { leavesOneShip } from "@/components/game/shot_text.ts";
import { Form, Link, useTranslator } from "@/components/ui/mod.ts";
import { hasWon, isCancelled } from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { lastVolley } from "@/engine/match/volley.ts";

/** The sea that the player fires at. */
export function TargetWaters({ screen }: ScreenProps): JSX.Element {
  const t = useTranslator();
  const { view } = screen;
  const {
    terms: { rules, turns },
    you,
    you: { shots },
    them: { fleet },
    hint,
  } = view;
  const isOver = view.phase.is === "over";
  const takesFocus = screen.typed === undefined && !screen.isUpdate;
  return (
    <Form
      id="fire"
      action={gameUrl(screen)}
      fields={screen.startFields}
      updates
    >
      {!isOver && !view.terms.labels && (
        <Link
          href={typingUrl(screen)}
          class="absolute z-30 rounded-lg bg-card not-focus:sr-only focus:p-2"
          data-if="no-script"
        >
          {t("controls.skip")}
        </Link>
      )}
      <FiringFields screen={screen} />
      <div id="target-waters">
        <Board
          caption={t(isHunt({ turns }) ? "waters.hidden" : "waters.theirs")}
          chart={{
            rules,
            shots,
            fleet,
            odds: hint,
            sight: screen.preview?.aimedAt ?? screen.sight,
            covered: screen.preview?.cells,
            fresh: isOldEnding(screen) ? 0 : lastVolley(you).length,
          }}
          field={view.terms.labels ? undefined : "target"}
          closed={isOver}
          ticked={tickedCells(screen)}
          autofocus={takesFocus
            ? screen.preview?.aimedAt ??
              (screen.sight || (hint ?? shots.at(-1))?.cell)
            : undefined}
        >
          {!isHunt({ turns }) && (
            <div id="cheer" aria-hidden="true">
              {leavesOneShip(view, you) && !isOver && (
                <b class="ribbon bg-gold text-on-gold">
                  {t("lastShip.theirs")}
                </b>
              )}
            </div>
          )}
          {isOver && !isOldEnding(screen) && !isCancelled(view) &&
            <Banner screen={screen} />}
        </Board>
      </div>
    </Form>
  );
}

/** The outcome in large letters, shown over the board for a moment. */
function Banner({ screen, screen: { view } }: ScreenProps): JSX.Element {
  const t = useTranslator();
  const [words = outcomeOf(t, view)] = panelValues(screen, "banner");
  const classes = hasWon(view)
    ? "bg-[#04152a99] text-gold"
    : "bg-[#04152acc] text-white";
  return (
    <p
      aria-hidden="true"
      class={`banner pointer-events-none absolute isolate z-10 grid place-items-center overflow-hidden rounded-[10px] px-3 text-center text-[min(9vw,3.5rem)]/none font-black tracking-wide uppercase opacity-0 ${classes}`}
    >
      {hasWon(view) && <i />}
      {words}
    </p>
  );
}
