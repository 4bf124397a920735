import type { Feature } from "../../server/feature.ts";
import { dueKey, updateDue } from "./due.ts";

/** Warns the players of slow games, and ends those whose time has run out. */
export const slowGames: Feature = { keys: [dueKey], onSave: updateDue };
