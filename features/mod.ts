import { admin } from "@/features/admin/mod.ts";
import { coach } from "@/features/coach/mod.ts";
import { groups } from "@/features/groups/mod.ts";
import { online } from "@/features/online/mod.ts";
import { player } from "@/features/player/mod.ts";
import { puzzles } from "@/features/puzzles/mod.ts";
import { sharing } from "@/features/sharing/mod.ts";
import { solitaire } from "@/features/solitaire/mod.ts";
import { today } from "@/features/today/mod.ts";
import { voyage } from "@/features/voyage/mod.ts";
import { play } from "@/features/play/mod.ts";
import type { Feature } from "@/server/feature.ts";

/**
 * Every feature. Their content appears on pages in this order, and where only
 * one value can be used, the first feature's wins.
 */
export const FEATURES: readonly Feature[] = [
  groups,
  voyage,
  player,
  coach,
  play,
  online,
  today,
  puzzles,
  solitaire,
  sharing,
  admin,
];
