import type { ComponentChildren, JSX } from "preact";

interface DropdownProps {
  id: string;
  label: ComponentChildren;
  /** The classes of its button. */
  classes?: string;
  children: ComponentChildren;
}

/**
 * A button that opens a menu over the page, without needing script. The menu
 * opens upwards, or downwards inside an element of the class `corner`.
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
