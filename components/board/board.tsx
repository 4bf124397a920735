import type { ComponentChildren, JSX } from "preact";
import { Hull } from "@/components/board/hull.tsx";
import {
  type BoardData,
  type Square,
  squaresOf,
} from "@/components/board/squares.ts";
import { useTranslator } from "@/components/ui/translator.ts";
import { rowLetter } from "@/engine/cell.ts";

interface BoardProps {
  caption: string;
  chart: BoardData;
  /**
   * The form field that a cell's button sends. Without it the board is static.
   */
  field?: string;
  /**
   * Disables every cell, but keeps them as buttons so that focus is not lost.
   */
  closed?: boolean;
  /** Lets cells that have been fired at be pressed too. */
  isAllOpen?: boolean;
  /** Draws open cells as checkboxes, and lists those that are ticked. */
  ticked?: readonly string[];
  autofocus?: string;
  /** Drawn over the water. */
  children?: ComponentChildren;
}

/** A board, as a table with row and column headers and labelled cells. */
export function Board(props: BoardProps): JSX.Element {
  const t = useTranslator();
  const squares = squaresOf(t, props.chart);
  const { size } = props.chart.rules;
  const lines = Array.from({ length: size }, (_, index) => index);
  const columns = (
    <tr>
      <td />
      {lines.map((x) => <th scope="col">{x + 1}</th>)}
    </tr>
  );
  return (
    <div class={`sea s${size}${t.axes ? " axes" : ""}`}>
      <table class="board">
        <caption class="sr-only">{props.caption}</caption>
        {t.axes
          ? (
            <colgroup>
              <col />
            </colgroup>
          )
          : <thead>{columns}</thead>}
        <tbody>
          {lines.map((y) => (
            <tr>
              <th scope="row">{t.cell(rowLetter(y))}</th>
              {lines.map((x) => cell(squares[y * size + x], props))}
            </tr>
          ))}
        </tbody>
        {t.axes && <tfoot>{columns}</tfoot>}
      </table>
      {props.children}
    </div>
  );
}

// Plain functions rather than components: a page draws up to 200 of these.
function cell(square: Square, props: BoardProps): JSX.Element {
  const { cell: name, classes, ship, hull, phantoms, impact, weapon, label } =
    square;
  if (
    !classes && ship === undefined && props.field && !props.closed &&
    !props.ticked
  ) {
    // Most cells are plain water; one template for them draws a page faster.
    return (
      <td>
        <button
          type="submit"
          name={props.field}
          value={name}
          aria-label={label}
        >
          ~
        </button>
      </td>
    );
  }
  if (!hull && !phantoms && !impact && !weapon) {
    return <td>{face(square, props)}</td>;
  }
  return (
    <td class="anchor">
      {face(square, props)}
      {hull?.before !== undefined && (
        <Hull
          rules={props.chart.rules}
          index={hull.index}
          classes={hull.before}
          isOnBoard
        />
      )}
      {hull && <Hull rules={props.chart.rules} {...hull} isOnBoard />}
      {phantoms?.map((it) => (
        <Hull rules={props.chart.rules} {...it} isOnBoard />
      ))}
      {impact && <i class={`impact${impact}`} />}
      {weapon && <i class={weapon} />}
    </td>
  );
}

function face(square: Square, props: BoardProps): JSX.Element {
  const { cell, label, text } = square;
  const classes = square.classes || undefined;
  if (!props.field) {
    return <span role="img" aria-label={label} class={classes}>{text}</span>;
  }
  const autofocus = cell === props.autofocus;
  if (square.open && !props.closed && props.ticked) {
    return (
      <input
        type="checkbox"
        name={props.field}
        value={cell}
        aria-label={label}
        checked={props.ticked.includes(cell)}
        autocomplete="off"
      />
    );
  }
  return (square.open || props.isAllOpen) && !props.closed
    ? (
      <button
        type="submit"
        name={props.field}
        value={cell}
        aria-label={label}
        class={classes}
        data-ship={square.ship}
        autofocus={autofocus}
      >
        {text}
      </button>
    )
    : (
      <button
        type="button"
        tabindex={-1}
        aria-disabled="true"
        value={cell}
        aria-label={label}
        class={classes}
        autofocus={autofocus}
      >
        {text}
      </button>
    );
}
