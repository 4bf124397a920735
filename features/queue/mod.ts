import { afterStopping, queuePanels } from "@/features/queue/game_panels.tsx";
import { STRANGERS } from "@/features/queue/kind.ts";
import { slotTable, updateQueue } from "@/features/queue/store.ts";
import type { Feature } from "@/server/feature.ts";

export { othersWaiting } from "@/features/queue/commands.ts";
export { isQueued } from "@/features/queue/store.ts";
export { leaveQueue } from "@/features/queue/commands.ts";

/** Pairs strangers who ask for the same terms. */
export const queues: Feature = {
  tables: [slotTable],
  kinds: [STRANGERS],
  onSave: updateQueue,

  gamePage: queuePanels,
  gameMovedTo: afterStopping,
};
