import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { closeDropdowns } from "@/browser/dropdowns.ts";
import { listen } from "@/browser/listen.ts";
import { StatusLine } from "@/browser/status_line.tsx";
import { Hull } from "@/components/board/hull.tsx";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { Stage } from "@/components/game/stage.tsx";
import { Dropdown } from "@/components/ui/dropdown.tsx";
import { Icon } from "@/components/ui/icon.tsx";
import { Link } from "@/components/ui/link.tsx";
import { useTranslator } from "@/components/ui/translator.ts";
import { BLANK } from "@/engine/solitaire/grid.ts";
import {
  LEVEL_FLEETS,
  SOLITAIRE_LEVELS,
  type SolitaireLevel,
} from "@/engine/solitaire/levels.ts";
import { type Shapes, shapesOf } from "@/features/solitaire/pages/shapes.ts";
import { SolitaireSea } from "@/features/solitaire/pages/solitaire_sea.tsx";
import { solitaireStatus } from "@/features/solitaire/pages/status.ts";
import {
  type SolitaireScreen,
  type SolitaireState,
  useSolitaire,
} from "@/features/solitaire/pages/use_solitaire.ts";

/** A whole Solitaire: its status, its sea, its fleet and its controls. */
export function SolitairePage(
  { screen }: { screen: SolitaireScreen },
): JSX.Element {
  const t = useTranslator();
  const state = useSolitaire(screen);
  const { grid, puzzle: { id, level }, result, controls } = state;
  const shapes = shapesOf(grid);
  const { rules } = shapes;
  const status = solitaireStatus(t, state, screen.wasChecked);

  useEffect(() =>
    listen({
      click: closeDropdowns,
      keydown(event): void {
        const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
        if (key !== "y" && key !== "z") return;
        event.preventDefault();
        if (key === "y" || event.shiftKey) controls?.redo();
        else controls?.undo();
      },
    }), [!controls]);

  return (
    <form
      method="post"
      action={`/solitaire/${id}`}
      class="stage mx-auto max-w-(--stage) pb-2 wide:max-w-(--stage-and-side)"
    >
      <h1 class="sr-only print:not-sr-only print:text-title print:font-bold">
        {t("solitaire.title")} · {t(`solitaire.level.${level}`)}
      </h1>
      <p class="mb-6 hidden print:block">
        {t.sentences(t("solitaire.rules"), t("solitaire.key"))}
      </p>
      <div class="flex h-16 items-center pr-12 print:hidden">
        <StatusLine {...status} drawing={status.detail} />
      </div>
      <div class="relative">
        <Stage sea={<SolitaireSea state={state} shapes={shapes} />}>
          <FleetToFind shapes={shapes} />
          <div
            key={!result}
            class="flex flex-wrap gap-2 *:flex-1 *:min-h-12 print:hidden"
          >
            {result
              ? <WhatNext level={level} isDaily={!!screen.date} />
              : <Buttons state={state} isFirst={screen.isFirst} />}
          </div>
          <div class="corner print:hidden">
            <Menu state={state} />
          </div>
        </Stage>
      </div>
      <input type="hidden" name="marks" value={screen.marks} />
      <input type="hidden" name="hints" value={screen.hints} />
      <ShipDrawings rules={[rules]} />
    </form>
  );
}

/** The fleet, in which each ship that has been found is crossed off. */
function FleetToFind(
  { shapes: { rules, ships } }: { shapes: Shapes },
): JSX.Element {
  const t = useTranslator();
  return (
    <ul
      aria-label={t("fleet.hidden")}
      class="flex grow flex-wrap content-start justify-center gap-x-2 text-[min(6.5vw,4.4vh,30px)] vast:gap-3 vast:text-3xl"
    >
      {rules.fleet.map(({ name: ship, length }, index) => {
        const isFound = ships.some((it) => it.index === index);
        return (
          <li class="grid justify-items-center">
            <span class={isFound ? "found flex" : "flex"}>
              <Hull rules={rules} index={index} />
            </span>
            <small aria-hidden="true" class="text-tiny/none text-faint">
              {length}
            </small>
            <span class="sr-only">
              {t(isFound ? "solitaire.found" : "solitaire.missing", {
                ship,
                length,
              })}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Buttons(
  { state: { puzzle, grid, hint, controls }, isFirst }: {
    state: SolitaireState;
    isFirst: boolean;
  },
): JSX.Element {
  const t = useTranslator();
  const type = controls ? "button" : "submit";
  const isUntouched = !controls?.canUndo && !controls?.canRedo && !hint &&
    grid.marks.every((mark, cell) => mark === BLANK || grid.given.has(cell));
  const offersEasy = isUntouched && isFirst && puzzle.level !== "easy" &&
    !controls?.unfinished?.startsWith("easy");
  const unfinished = isUntouched && !offersEasy && controls?.unfinished;
  return (
    <>
      {offersEasy && (
        <Link href="/solitaire?level=easy" class="button primary text-sm/tight">
          {t("solitaire.easyFirst")}
        </Link>
      )}
      {unfinished && (
        <Link href={`/solitaire/${unfinished}`} class="button text-sm/tight">
          {t("solitaire.carryOn")}
        </Link>
      )}
      {!controls && (
        <button type="submit" class="button">
          <Icon name="tick" />
          {t("solitaire.check")}
        </button>
      )}
      {controls && !offersEasy && !unfinished && (
        <>
          <button
            type="button"
            class="button aria-disabled:opacity-60"
            aria-disabled={!controls.canUndo}
            onClick={controls.undo}
          >
            <Icon name="undo" />
            {t("solitaire.undo")}
          </button>
          <button
            type="button"
            class="button max-w-12 aria-disabled:opacity-60"
            aria-disabled={!controls.canRedo}
            onClick={controls.redo}
          >
            <Icon name="redo" label={t("solitaire.redo")} />
          </button>
        </>
      )}
      <button
        key="hint"
        type={type}
        id="hint"
        name="action"
        value={hint ? "fill" : "hint"}
        class={hint ? "button primary" : "button"}
        // A double click must neither skip a reason nor spend a second hint.
        onClick={({ detail }) =>
          detail === 2 ? undefined : controls?.pressHint()}
      >
        {!hint && <Icon name="hint" />}
        {t(
          !hint
            ? "controls.hint"
            : hint.kind === "mistake"
            ? "solitaire.rubOut"
            : "solitaire.fill",
        )}
      </button>
    </>
  );
}

function WhatNext(
  { level, isDaily }: { level: SolitaireLevel; isDaily: boolean },
): JSX.Element {
  const t = useTranslator();
  const harder = SOLITAIRE_LEVELS[SOLITAIRE_LEVELS.indexOf(level) + 1];
  const main = useRef<HTMLDivElement>(null);
  // The square that had the focus is no longer a button.
  useEffect(
    () => main.current?.querySelector("a")?.focus({ preventScroll: true }),
    [],
  );
  return (
    <div ref={main} class="guarded flex flex-wrap gap-2 *:min-h-12 *:flex-1">
      {isDaily && (
        <Link href="/today" class="button primary">{t("today.title")}</Link>
      )}
      <Link
        href={`/solitaire?level=${level}`}
        class={isDaily ? "button" : "button primary"}
      >
        {t("solitaire.another")}
      </Link>
      {harder && !isDaily && (
        <Link href={`/solitaire?level=${harder}`} class="button">
          {t("solitaire.harder")}
        </Link>
      )}
    </div>
  );
}

function Menu(
  { state: { grid, controls } }: { state: SolitaireState },
): JSX.Element {
  const t = useTranslator();
  const item = (label: string, action: () => void): JSX.Element => (
    <button
      type="button"
      class="item"
      onClick={({ currentTarget }) => {
        currentTarget.closest("details")!.open = false;
        action();
      }}
    >
      {label}
    </button>
  );
  return (
    <Dropdown id="more" label={<Icon name="more" label={t("controls.more")} />}>
      <p class="border-b border-line p-2.5 text-detail/tight text-faint">
        {t.sentences(
          t("solitaire.rules"),
          t("solitaire.key"),
          t(controls ? "solitaire.taps" : "solitaire.ticks"),
          controls && t("solitaire.hold"),
        )}
      </p>
      {controls?.unfinished && (
        <Link href={`/solitaire/${controls.unfinished}`} class="item">
          {t("solitaire.carryOn")}
        </Link>
      )}
      {SOLITAIRE_LEVELS.map((level) => (
        <Link href={`/solitaire?level=${level}`} class="item">
          {t("solitaire.new", { level: t(`solitaire.level.${level}`) })}{" "}
          <small class="text-faint">
            {LEVEL_FLEETS[level].size}×{LEVEL_FLEETS[level].size}
          </small>
        </Link>
      ))}
      {controls && item(t("solitaire.clear"), () =>
        controls.mark([...grid.marks.keys()], BLANK))}
      {controls && item(t("solitaire.print"), () =>
        print())}
    </Dropdown>
  );
}
