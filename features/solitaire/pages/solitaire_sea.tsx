import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Hull } from "@/components/board/hull.tsx";
import { useTranslator } from "@/components/ui/translator.ts";
import type { Cell } from "@/engine/cell.ts";
import {
  BLANK,
  blankAmong,
  needOf,
  SEA,
  SHIP,
} from "@/engine/solitaire/grid.ts";
import { nameOfCell } from "@/engine/solver/knowledge.ts";
import type { Shapes } from "@/features/solitaire/pages/shapes.ts";
import { lineName } from "@/features/solitaire/pages/status.ts";
import { positionOf, useInput } from "@/features/solitaire/pages/use_input.ts";
import type { SolitaireState } from "@/features/solitaire/pages/use_solitaire.ts";

const TEXT_SYMBOLS = { [BLANK]: "_", [SEA]: "~", [SHIP]: "#" };

interface SeaProps {
  state: SolitaireState;
  shapes: Shapes;
}

/** The sea, with the numbers to its right and below it. Without script its squares are checkboxes. */
export function SolitaireSea({ state, shapes }: SeaProps): JSX.Element {
  const t = useTranslator();
  const { grid, controls, puzzle: { size, rows } } = state;
  const tabStop = useSignal<Cell>({ x: 0, y: 0 });
  const listeners = useInput(grid, controls);
  const buttonAt = (x: number, y: number): ButtonProps => ({
    "data-x": x,
    "data-y": y,
    tabindex: tabStop.value.x === x && tabStop.value.y === y ? 0 : -1,
  });
  return (
    <div class={`sea solitaire s${size}${state.result ? " solved" : ""}`}>
      <table
        class="board"
        role={controls && "grid"}
        onFocusIn={({ target }) =>
          tabStop.value = positionOf(target) ?? tabStop.value}
        {...listeners}
      >
        <caption class="sr-only">{t("solitaire.title")}</caption>
        <tbody>
          {rows.map((_, y) => (
            <tr>
              {rows.map((_, x) => (
                <Square
                  state={state}
                  shapes={shapes}
                  cell={y * size + x}
                  button={buttonAt(x, y)}
                />
              ))}
              <LineNumber state={state} line={y} button={buttonAt(size, y)} />
            </tr>
          ))}
          <tr>
            {rows.map((_, x) => (
              <LineNumber
                state={state}
                line={size + x}
                button={buttonAt(x, size)}
              />
            ))}
            <td />
          </tr>
        </tbody>
      </table>
    </div>
  );
}

type ButtonProps = Record<"data-x" | "data-y" | "tabindex", number>;

function Square(
  { state, shapes, cell, button }: SeaProps & {
    cell: number;
    button: ButtonProps;
  },
): JSX.Element {
  const t = useTranslator();
  const { grid, hint, lesson, result, controls } = state;
  const name = nameOfCell(cell, grid.puzzle.size);
  const mark = grid.marks[cell];
  const isGiven = grid.given.has(cell);
  const ship = shapes.ships.find(({ berth }) => berth.cells.includes(cell));
  const piece = mark === SHIP
    ? shapes.pieceOf(cell)
    : mark === SEA
    ? "water"
    : "blank";
  const ringed = hint?.focus ?? lesson?.cells ?? [];
  const classes = [
    "piece",
    ship ? "in-ship" : piece,
    isGiven && "given",
    ringed.includes(cell) && "ringed",
  ];
  const face = {
    class: classes.filter(Boolean).join(" "),
    "aria-label": t(isGiven ? "solitaire.cell.given" : "solitaire.cell", {
      cell: name,
      piece: ship && !isGiven
        ? t.word("ship", shapes.rules.fleet[ship.index].name)
        : t(`solitaire.piece.${piece}`),
    }),
  };
  return (
    <td class="anchor">
      {controls
        ? (
          <button
            type="button"
            aria-disabled={isGiven || undefined}
            {...face}
            {...button}
          />
        )
        : isGiven || result
        ? (
          <span role="img" {...face}>
            {isGiven ? t(`solitaire.piece.${piece}`) : TEXT_SYMBOLS[mark]}
          </span>
        )
        : (
          <input
            type="checkbox"
            name="cells"
            value={name}
            checked={mark === SHIP}
            {...face}
          />
        )}
      {piece === "water" && (
        <svg viewBox="0 0 24 24" class="wave" aria-hidden="true">
          <path d="M4 12q2-3.5 4 0t4 0 4 0 4 0" />
        </svg>
      )}
      {ship?.berth.cells[0] === cell && (
        <Hull
          rules={shapes.rules}
          index={ship.index}
          classes={`${ship.berth.line < grid.puzzle.size ? "" : "down"}${
            ship.isSpare ? " spare" : ""
          }`}
          isOnBoard
        />
      )}
    </td>
  );
}

function LineNumber(
  { state, line, button }: {
    state: SolitaireState;
    line: number;
    button: ButtonProps;
  },
): JSX.Element {
  const t = useTranslator();
  const { grid, hint, lesson, controls } = state;
  const { count } = grid.lines[line];
  const need = needOf(grid, line);
  const isShort = need > blankAmong(grid, grid.lines[line].cells).length;
  const standing = isShort
    ? "short"
    : need > 0
    ? "open"
    : need === 0
    ? "met"
    : "over";
  const face = {
    class: `count ${standing}${
      (hint ?? lesson)?.line === line ? " ringed" : ""
    }`,
    "aria-label": t(`solitaire.line.${standing}`, {
      line: lineName(t, grid, line),
      count,
      found: count - need,
    }),
  };
  return (
    <td>
      {controls
        ? <button type="button" {...face} {...button}>{count}</button>
        : <span role="img" {...face}>{count}</span>}
    </td>
  );
}
