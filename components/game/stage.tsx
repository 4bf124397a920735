import type { ComponentChildren, JSX } from "preact";

interface StageProps {
  id?: string;
  /** The board, which comes first and never moves. */
  sea: ComponentChildren;
  /** What stands under it, or on a wide screen beside it. */
  children: ComponentChildren;
}

/** The layout of every screen that is built round one board. */
export function Stage({ id, sea, children }: StageProps): JSX.Element {
  return (
    <div
      id={id}
      class="relative grid grid-cols-1 gap-x-8 gap-y-2 wide:grid-cols-[var(--stage)_minmax(0,1fr)]"
    >
      <div>{sea}</div>
      <div class="flex flex-col gap-2 wide:gap-3">{children}</div>
    </div>
  );
}
