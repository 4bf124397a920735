import type { ComponentChildren, JSX } from "preact";

interface DropdownProps {
  id: string;
  label: ComponentChildren;
  /** The classes of its button. */
  classes?: string;
  children: ComponentChildren;
}

/**
 * A button that opens a panel over the page: above it, or in a `corner` below
 * it. It needs no script.
 */
export function Dropdown(
  { id, label, classes = "button square", children }: DropdownProps,
): JSX.Element {
  return (
    <details name="fold" class="fold">
      <summary id={id} class={classes}>{label}</summary>
      <div class="card">{children}</div>
    </details>
  );
}
