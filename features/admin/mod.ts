import { findRemovableInvitation } from "@/features/admin/removal.ts";
import { countGame, countTable } from "@/features/admin/store.ts";
import type { Feature } from "@/server/feature.ts";

export { countOne } from "@/features/admin/store.ts";

/**
 * For whoever runs the site: counts of what is played, and taking down
 * offensive names.
 */
export const admin: Feature = {
  tables: [countTable],
  onSave: countGame,
  findRemovable: findRemovableInvitation,
};
