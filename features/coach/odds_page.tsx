import type { JSX } from "preact";
import type { Status } from "@/browser/update.ts";
import { Board } from "@/components/board/board.tsx";
import { fleetAfter, FleetList } from "@/components/board/fleet_list.tsx";
import type { BoardData } from "@/components/board/squares.ts";
import { Stage } from "@/components/game/stage.tsx";
import { cellSpan, layoutCount } from "@/components/names.ts";
import {
  Choices,
  Form,
  Icon,
  Link,
  QuietLink,
  Row,
  SizeField,
  Submit,
  TextField,
  TouchingChoice,
  useTranslator,
} from "@/components/ui/mod.ts";
import { CUSTOM } from "@/engine/custom_rules.ts";
import { openCells } from "@/engine/match/volley.ts";
import type { Shot } from "@/engine/shot.ts";
import { nameOfCell, numberOfCell } from "@/engine/solver/knowledge.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import type { PositionOdds } from "@/features/coach/jobs.ts";
import {
  type Position,
  positionUrl,
  shotsOf,
  type Tool,
  TOOLS,
  withWreck,
  wreckText,
} from "@/features/coach/odds_position.ts";
import type { Translator } from "@/messages/translator.ts";

// With more layouts than this, a count would not fit in a square.
const MOST_COUNTED = 999;

/** A position, with everything else needed to draw it. */
export interface OddsScreen {
  position: Position;
  odds: PositionOdds;
  tool: Tool;
  /** The square that was just tapped, which a page without script gives the focus to. */
  tapped?: string;
  /** The wrecks to choose from, if more than one ship could have been sunk by the last tap. */
  wrecks: string[][];
  /** The ships as they were typed, if they were refused. */
  typedRules?: TypedRules;
  /** Whether to unfold the form, because it can mend what was refused. */
  isFormOpen: boolean;
  /** The address of the position before the last tap. */
  undoUrl?: string;
}

type TypedRules = Partial<Record<"size" | "ships" | "touching", string>>;

/** What the numbers on the board mean. */
export function oddsStatus(
  t: Translator,
  { position, wrecks, odds: { layouts: count, exact } }: OddsScreen,
): Status {
  if (wrecks.length > 0) {
    return { headline: t("odds.which"), detail: t("odds.which.how") };
  }
  const isEmpty = shotsOf(position).length === 0;
  const withHow = (detail: string): string =>
    t.sentences(detail, isEmpty && t("odds.how"));
  if (count === 0) {
    return {
      headline: t("odds.none"),
      detail: t(exact ? "odds.none.exact" : "odds.none.estimated"),
    };
  }
  if (isAllSunk(position)) return { headline: t("odds.allSunk"), detail: "" };
  if (exact && count <= MOST_COUNTED) {
    return {
      headline: t("odds.ways", { count }),
      detail: withHow(t("odds.counts")),
    };
  }
  return {
    headline: t("odds.chances"),
    detail: withHow(
      t(exact ? "odds.exact" : "odds.estimated", {
        layouts: layoutCount(t, count, exact),
      }),
    ),
  };
}

function isAllSunk({ rules, sunk }: Position): boolean {
  return sunk.length === rules.fleet.length;
}

/** The board, the choice of mark, and the ships. */
export function OddsFragment(
  { screen, screen: { position, tool, tapped } }: { screen: OddsScreen },
): JSX.Element {
  const t = useTranslator();
  const { rules } = position;
  const shots = shotsOf(position);
  // The form posts to the page's own address. So a tap that has to wait for an
  // earlier one is added to the position that the earlier one has made.
  const sea = (
    <Form id="fire" action="#" updates>
      <Board
        caption={t("odds.title")}
        chart={{ rules, shots, ringed: "", ...numbersOf(t, screen, shots) }}
        field="cell"
        isAllOpen
        autofocus={tapped}
      />
    </Form>
  );
  return (
    <div id="game" class="projected relative">
      <Stage id="battle" sea={sea}>
        {screen.wrecks.length > 0
          ? <WreckChoice screen={screen} />
          : (
            <div id="fleet" class="grow wide:pt-[18px]">
              <FleetList
                heading={t("fleet.hidden")}
                rules={rules}
                fleet={fleetAfter(rules, shots)}
              />
            </div>
          )}
        <div id="tools" class="[&_label]:basis-12 [&_legend]:sr-only">
          <Choices
            legend={t("odds.tool")}
            name="tool"
            form="fire"
            checked={tool}
            options={TOOLS.map((value) => ({
              value,
              label: t(`odds.tool.${value}`),
            }))}
          />
        </div>
        <ShipsForm screen={screen} />
        <div
          id="links"
          class="flex flex-wrap justify-between gap-x-3 text-sm text-faint"
        >
          <QuietLink href="/teachers">{t("teachers.title")}</QuietLink>
          {screen.undoUrl && (
            <QuietLink href={screen.undoUrl}>{t("solitaire.undo")}</QuietLink>
          )}
        </div>
      </Stage>
    </div>
  );
}

function WreckChoice(
  { screen: { position, wrecks } }: { screen: OddsScreen },
): JSX.Element {
  const t = useTranslator();
  return (
    <nav
      id="which-wreck"
      aria-label={t("odds.which")}
      class="flex grow flex-wrap content-start gap-1.5 wide:pt-[18px]"
    >
      {wrecks.map((wreck) => (
        <Link
          href={`${positionUrl(withWreck(position, wreck))}&tool=sunk`}
          class="button grow flex-col gap-0 border-accent px-2 text-sm/tight"
          data-update
        >
          {cellSpan(t, wreck)}{" "}
          <small class="text-xs font-normal text-faint">
            {t("odds.squares", { count: wreck.length })}
          </small>
        </Link>
      ))}
    </nav>
  );
}

function numbersOf(
  t: Translator,
  { position, position: { rules }, odds: { layouts, exact, chances } }:
    OddsScreen,
  shots: Shot[],
): Pick<BoardData, "counts" | "odds"> {
  const open = openCells(rules, shots);
  const chanceAt = (cell: string): number =>
    chances.flat()[numberOfCell(cell, rules.size)];
  if (layouts === 0 || open.length === 0 || isAllSunk(position)) return {};
  const cell = maxBy(open, chanceAt);
  if (!exact || layouts > MOST_COUNTED) {
    return chanceAt(cell) > 0
      ? { odds: { cell, chance: chanceAt(cell), chances } }
      : {};
  }
  return {
    counts: {
      at: chances.flat().map((chance, at) =>
        open.includes(nameOfCell(at, rules.size))
          ? Math.round(chance * layouts)
          : undefined
      ),
      best: open.filter((it) =>
        chanceAt(it) > 0 && chanceAt(it) === chanceAt(cell)
      ),
      label: (cell, count) => t("puzzle.cell", { cell, count }),
    },
  };
}

function ShipsForm(
  { screen: { position, typedRules, isFormOpen } }: { screen: OddsScreen },
): JSX.Element {
  const t = useTranslator();
  const { rules, rules: { size, fleet, shipsMayTouch }, miss, hit, sunk } =
    position;
  const ships = fleet.map(({ length }) => length).join(", ");
  const wrecks = sunk.map((cells) => wreckText(cells.map(t.cell))).join(" ");
  return (
    <details
      id={isFormOpen ? "ships-open" : "ships"}
      class="card"
      open={isFormOpen}
    >
      <summary class="menu-link">
        <span class="grow">
          <b>{t("form.fleet")}</b> <small>{size}×{size} · {ships}</small>
        </span>
        <Icon name="down" />
      </summary>
      {/* A new id makes an update replace the fields, and not keep what they hold. */}
      <form
        id={`ships-${wrecks.replaceAll(" ", "_")}`}
        action="/odds"
        class="grid grid-cols-1 gap-2 p-3 pt-0"
      >
        {Object.entries({
          rules: CUSTOM,
          miss: miss.join(" "),
          // A wreck that is corrected leaves its other squares as hits.
          hit: [...hit, ...sunk.flat()].join(" "),
          rows: t("board.rows"),
        }).map(([name, value]) => (
          <input type="hidden" name={name} value={value} />
        ))}
        <div class="flex flex-wrap gap-2">
          <SizeField size={typedRules?.size ?? String(size)} />
          <TextField
            label={t("custom.ships")}
            name="ships"
            value={typedRules?.ships ?? ships}
          />
        </div>
        <TouchingChoice
          checked={typedRules?.touching ?? (shipsMayTouch ? "yes" : "no")}
        />
        <TextField
          label={t("odds.wrecks")}
          name="sunk"
          value={wrecks}
          placeholder={wreckText(["B2", "B4"].map(t.cell))}
        />
        <Row>
          <Submit class="button primary grow">{t("odds.show")}</Submit>
          <Link
            href={positionUrl({ rules, miss: [], hit: [], sunk: [] })}
            class="button"
          >
            {t("solitaire.clear")}
          </Link>
        </Row>
      </form>
    </details>
  );
}
