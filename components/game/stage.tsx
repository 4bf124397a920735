import type { ComponentChildren, JSX } from "preact";

interface StageProps {
  id?: string;
  /**
   * Stands above the board, or on a wide screen at the top of the column beside
   * it.
   */
  lead?: ComponentChildren;
  /** The board, which never moves. */
  sea: ComponentChildren;
  /** What stands under it, or on a wide screen beside it. */
  children: ComponentChildren;
}

/** The layout of every screen that is built round one board. */
export function Stage({ id, lead, sea, children }: StageProps): JSX.Element {
  return (
    <div
      id={id}
      class="fills-screen mx-auto flex max-w-(--stage) flex-col gap-x-10 wide:grid wide:max-w-(--stage-and-side) wide:grid-cols-[var(--stage)_minmax(0,1fr)] wide:grid-rows-[auto_1fr]"
    >
      {lead && (
        <div class="mb-1 wide:col-start-2 wide:mt-[18px] wide:mb-3">{lead}</div>
      )}
      <div class="main-sea wide:col-start-1 wide:row-span-2 wide:row-start-1">
        {sea}
      </div>
      <div class="mt-2 flex grow flex-col gap-2 wide:col-start-2 wide:row-start-2 wide:mt-0">
        {children}
      </div>
    </div>
  );
}
