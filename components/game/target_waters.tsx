import type { JSX } from "preact";
import { hasWon, isCancelled } from "../../engine/match/standing.ts";
import { lastVolley } from "../../engine/match/volley.ts";
import { Board } from "../board/board.tsx";
import { Form } from "../ui/form.tsx";
import { Link } from "../ui/link.tsx";
import { useWords } from "../ui/words.ts";
import { outcomeOf } from "./ending_words.ts";
import {
  gameUrl,
  type ScreenProps,
  tickedCells,
  typingUrl,
} from "./game_screen.ts";

/** The sea that the player fires at. */
export function TargetWaters({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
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
      {!isOver && (
        <Link
          href={typingUrl(screen)}
          class="absolute z-30 rounded-lg bg-card not-focus:sr-only focus:p-2"
          data-if="no-script"
        >
          {t("controls.skip")}
        </Link>
      )}
      <div id="target-waters">
        <Board
          caption={t(turns === "solo" ? "waters.hidden" : "waters.theirs")}
          chart={{
            rules,
            shots,
            fleet,
            odds: hint,
            fresh: lastVolley(you).length,
          }}
          field="target"
          closed={isOver}
          ticked={tickedCells(screen)}
          autofocus={takesFocus ? hint?.cell ?? shots.at(-1)?.cell : undefined}
        >
          {isOver && !isCancelled(view) && view.you.again === undefined && (
            <Banner screen={screen} />
          )}
        </Board>
      </div>
    </Form>
  );
}

/** The outcome, across the sea for a moment. */
function Banner({ screen: { view } }: ScreenProps): JSX.Element {
  const look = hasWon(view)
    ? "bg-[#04152a99] text-gold"
    : "bg-[#04152acc] text-white";
  return (
    <p
      aria-hidden="true"
      class={`banner pointer-events-none absolute inset-0 top-(--labels) left-(--labels) isolate z-10 grid place-items-center overflow-hidden rounded-[10px] text-center text-[min(10vw,56px)]/none font-black tracking-wide uppercase opacity-0 ${look}`}
    >
      {hasWon(view) && <i />}
      {outcomeOf(useWords(), view)}
    </p>
  );
}
