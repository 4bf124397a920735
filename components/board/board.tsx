import type { JSX } from "preact";
import { rowLetter } from "../../engine/cell.ts";
import type { Square } from "./squares.ts";

interface BoardProps {
  caption: string;
  squares: Square[];
  /** What the browser shows already; rows that match it are not sent again. */
  drawn?: Square[];
  /** The form field that pressing a cell sends. Without it, nothing presses. */
  field?: string;
  /** Keeps the cells as buttons, so that focus stays, but none of them sends. */
  closed?: boolean;
  autofocus?: string;
}

/** The one board: a table with row and column headers and named cells. */
export function Board(props: BoardProps): JSX.Element {
  const { squares, drawn } = props;
  const size = Math.sqrt(squares.length);
  const lines = Array.from({ length: size }, (_, index) => index);
  return (
    <div class={`sea s${size}`}>
      <table class="board">
        <caption class="sr-only">{props.caption}</caption>
        {drawn ? <thead data-same /> : (
          <thead>
            <tr>
              <td />
              {lines.map((x) => <th scope="col">{x + 1}</th>)}
            </tr>
          </thead>
        )}
        <tbody>
          {lines.map((y) => {
            const row = squares.slice(y * size, (y + 1) * size);
            const isSame = drawn &&
              row.every((it, x) => looksSame(it, drawn[y * size + x]));
            return isSame ? <tr data-same /> : (
              <tr>
                <th scope="row">{rowLetter(y)}</th>
                {row.map((square) => cell(square, props))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

// Plain functions rather than components: a page draws up to 200 of these.
function cell(square: Square, props: BoardProps): JSX.Element {
  const { cell: name, state, open, hull } = square;
  if (open && !state && props.field && !props.closed) {
    // Most cells are plain water; one template for them draws a page faster.
    return (
      <td>
        <button
          type="submit"
          name={props.field}
          value={name}
          aria-label={name}
        />
      </td>
    );
  }
  if (!hull) return <td>{face(square, props)}</td>;
  return (
    <td>
      {face(square, props)}
      <i class={hull} data-ship={square.ship} />
    </td>
  );
}

function face(square: Square, props: BoardProps): JSX.Element {
  const { cell, state, text } = square;
  const label = state ? `${cell}, ${state}` : cell;
  const look = square.look || undefined;
  if (!props.field) {
    return <span role="img" aria-label={label} class={look}>{text}</span>;
  }
  const autofocus = cell === props.autofocus;
  return square.open && !props.closed
    ? (
      <button
        type="submit"
        name={props.field}
        value={cell}
        aria-label={label}
        class={look}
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
        class={look}
        autofocus={autofocus}
      />
    );
}

function looksSame(a: Square, b: Square): boolean {
  return a.look === b.look && a.state === b.state && a.hull === b.hull;
}
