import type { JSX } from "preact";

/** One headline number, inside a `<dl class="figures">`. */
export function Figure(
  { name, value }: { name: string; value: string | number },
): JSX.Element {
  return (
    <div>
      <dt class="note">{name}</dt>
      <dd class="title">{value}</dd>
    </div>
  );
}
