import type { ComponentChildren, JSX } from "preact";

interface FoldProps {
  id: string;
  label: ComponentChildren;
  /** The classes of its button. */
  look?: string;
  children: ComponentChildren;
}

/**
 * A button that opens a panel over the page: above it, or in a `corner` below
 * it. It needs no script.
 */
export function Fold(
  { id, label, look = "button square", children }: FoldProps,
): JSX.Element {
  return (
    <details name="fold" class="fold">
      <summary id={id} class={look}>{label}</summary>
      <div class="card">{children}</div>
    </details>
  );
}
