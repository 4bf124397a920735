import type { ComponentChildren, JSX } from "preact";

interface DataTableProps {
  caption: string;
  columns: string[];
  /** The first cell of each row is its header. */
  rows: ComponentChildren[][];
}

/**
 * A table of figures. With very large text it scrolls, and the page does not.
 */
export function DataTable(
  { caption, columns, rows }: DataTableProps,
): JSX.Element {
  return (
    <div
      class="relative overflow-x-auto"
      role="region"
      aria-label={caption}
      tabindex={0}
    >
      <table class="w-full text-left text-sm [&_thead]:text-xs [&_thead]:text-faint [font-variant-numeric:tabular-nums] [&_tr]:border-b [&_tr]:border-line [&_tr>*]:py-2 [&_tr>*]:pr-2">
        <caption class="text-left font-bold">
          {caption}
        </caption>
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
    </div>
  );
}
