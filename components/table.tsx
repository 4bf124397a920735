import type { ComponentChildren, JSX } from "preact";

interface TableProps {
  caption: string;
  columns: string[];
  /** The first cell of each row is its header. */
  rows: ComponentChildren[][];
}

/** A table of figures. */
export function Table({ caption, columns, rows }: TableProps): JSX.Element {
  return (
    <table class="data">
      <caption class="heading">{caption}</caption>
      <thead>
        <tr>{columns.map((column) => <th scope="col">{column}</th>)}</tr>
      </thead>
      <tbody>
        {rows.map(([header, ...cells]) => (
          <tr>
            <th scope="row">{header}</th>
            {cells.map((cell) => <td>{cell}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
