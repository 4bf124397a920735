import type { JSX } from "preact";
import { hasTurn, hasWon, isCancelled } from "../../engine/match/standing.ts";
import { lastVolley } from "../../engine/match/volley.ts";
import { Board } from "../board/board.tsx";
import { FleetList } from "../board/fleet_list.tsx";
import { Form } from "../ui/form.tsx";
import { useWords } from "../ui/words.ts";
import { OfferForms, Offers } from "./claim_offer.tsx";
import { Ending } from "./ending.tsx";
import { outcomeOf } from "./ending_words.ts";
import { gameUrl, type ScreenProps, tickedCells } from "./game_screen.ts";
import { Waiting } from "./manual_refresh.tsx";
import { Bubble, OpponentName } from "./opponent_panel.tsx";
import { given } from "./panels.ts";
import { Stage } from "./stage.tsx";
import { Tools } from "./tool_row.tsx";

/** A game in play or ended: the board to fire at first, then the rest. */
export function Battle({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view: { terms: { rules, turns }, phase, them } } = screen;
  const isOver = phase.is === "over";
  return (
    <Stage id="battle" sea={<TargetWaters screen={screen} />}>
      {isOver && <Ending screen={screen} />}
      {isOver && given(screen, "afterEnding")}
      {/* The ending replaces this part, so that nothing is pushed aside. */}
      <div
        id={isOver ? "after" : "during"}
        class="flex grow flex-col justify-between gap-2 wide:gap-3"
      >
        {turns === "solo"
          ? (
            <div class="wide:pt-6">
              <FleetList
                heading={t("fleet.hidden")}
                rules={rules}
                fleet={them.fleet}
              />
            </div>
          )
          : <HomeWaters screen={screen} />}
        <div class="grid grid-cols-1 gap-2">
          <Offers screen={screen} />
          <OfferForms screen={screen} />
          <Tools screen={screen} />
          <Waiting screen={screen} />
        </div>
      </div>
    </Stage>
  );
}

function TargetWaters({ screen }: ScreenProps): JSX.Element {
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
      class={hasTurn(view) ? undefined : "idle"}
      updates
    >
      {!isOver && (
        <a
          href="#typing"
          class="absolute z-30 rounded-lg bg-card not-focus:sr-only focus:p-2"
          data-if="no-script"
        >
          {t("controls.skip")}
        </a>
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
          <Bubble screen={screen} />
          {isOver && !isCancelled(view) && <Banner screen={screen} />}
        </Board>
      </div>
    </Form>
  );
}

/** The outcome, across the sea for a moment. */
function Banner({ screen: { view } }: ScreenProps): JSX.Element {
  const look = hasWon(view)
    ? "bg-[#04152a99] text-gold"
    : "bg-[#1d0603cc] text-[#ffb4a8]";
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

/**
 * The player's own waters and both fleets. On a phone, a press enlarges the
 * waters.
 */
function HomeWaters({ screen, screen: { view } }: ScreenProps): JSX.Element {
  const t = useWords();
  const { terms: { rules }, you, them } = view;
  return (
    <div class="flex flex-wrap items-center gap-x-3 gap-y-2 wide:block">
      <div class="own size-[124px] shrink-0 wide:mb-2 wide:size-auto wide:max-w-[calc(var(--stage)*.54)]">
        <h2 class="text-sm font-semibold text-faint narrow:hidden">
          {t("waters.yours")}
        </h2>
        <input type="checkbox" id="enlarge" class="peer sr-only wide:hidden" />
        <div class="inset relative rounded-[10px] bg-paper outline-accent peer-focus-visible:outline-3 narrow:peer-checked:absolute narrow:peer-checked:inset-x-0 narrow:peer-checked:top-0 narrow:peer-checked:z-10">
          <Board
            caption={t("waters.yours")}
            chart={{
              rules,
              shots: them.shots,
              fleet: you.fleet,
              fresh: them.latestRun,
              isOwn: true,
            }}
          />
          <label
            for="enlarge"
            class="absolute inset-0 cursor-pointer wide:hidden"
          >
            <span class="sr-only">{t("waters.enlarge")}</span>
          </label>
        </div>
        <label
          for="enlarge"
          aria-hidden="true"
          class="button hidden size-full narrow:peer-checked:flex"
        >
          {t("waters.back")}
        </label>
      </div>
      <div class="grid min-w-0 grow basis-32 grid-cols-1 gap-1">
        <OpponentName screen={screen} />
        <FleetList
          heading={t("fleet.theirs")}
          rules={rules}
          fleet={them.fleet}
          isCompact
        />
        <div class="own">
          <FleetList
            heading={t("fleet.yours")}
            rules={rules}
            fleet={you.fleet}
            isCompact
          />
        </div>
      </div>
    </div>
  );
}
