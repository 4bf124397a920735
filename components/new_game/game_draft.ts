import type { Rules } from "../../engine/rules.ts";

/** The fields of the "New game" form. */
export const DRAFT_FIELDS = [
  "opponent",
  "rules",
  "size",
  "ships",
  "touching",
  "turns",
  "clock",
] as const;

/** What the form holds, and what its custom fields come to. */
export interface GameDraft {
  fields: Record<typeof DRAFT_FIELDS[number], string>;
  custom: Rules | { problem: string };
}
