import type { ComponentChildren, JSX } from "preact";

interface FoldProps {
  id: string;
  label: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}

/** A row of buttons and `Fold`s. */
export function FoldRow(
  { children }: { children: ComponentChildren },
): JSX.Element {
  return <div class="relative flex flex-wrap gap-2 *:flex-auto">{children}
  </div>;
}

/**
 * A button that opens a panel over the page, above its row. It needs no script.
 */
export function Fold({ id, label, open, children }: FoldProps): JSX.Element {
  return (
    <details name="fold" open={open} class="group">
      <summary id={id} class="button size-full px-2 group-open:border-accent">
        {label}
      </summary>
      <div class="absolute inset-x-0 bottom-full z-10 mb-1 grid max-h-[70vh] grid-cols-1 gap-1.5 overflow-y-auto rounded-xl border border-line bg-card p-2 [box-shadow:0_8px_24px_#0005]">
        {children}
      </div>
    </details>
  );
}
