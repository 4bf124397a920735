import { admin } from "@/features/admin/mod.ts";
import { aiming } from "@/features/aim/mod.ts";
import { calls } from "@/features/calls/mod.ts";
import { challenges } from "@/features/challenges/mod.ts";
import { dailies } from "@/features/daily/mod.ts";
import { devices } from "@/features/devices/mod.ts";
import { friends } from "@/features/friends/mod.ts";
import { ghosts } from "@/features/ghost/mod.ts";
import { ladder } from "@/features/ladder/mod.ts";
import { newGames } from "@/features/new_game/mod.ts";
import { notifications } from "@/features/notifications/mod.ts";
import { anyOdds } from "@/features/odds/mod.ts";
import { oneDevice } from "@/features/one_device/mod.ts";
import { proofs } from "@/features/proof/mod.ts";
import { puzzles } from "@/features/puzzles/mod.ts";
import { queues } from "@/features/queue/mod.ts";
import { records } from "@/features/record/mod.ts";
import { recovery } from "@/features/recovery/mod.ts";
import { reviews } from "@/features/review/mod.ts";
import { rooms } from "@/features/rooms/mod.ts";
import { sharing } from "@/features/share/mod.ts";
import { slowGames } from "@/features/slow_games/mod.ts";
import { solitaire } from "@/features/solitaire/mod.ts";
import { todayPage } from "@/features/today/mod.ts";
import { voyage } from "@/features/voyage/mod.ts";
import { watching } from "@/features/watch/mod.ts";
import type { Feature } from "@/server/feature.ts";

/**
 * Every feature. Their content appears on pages in this order, and where only
 * one value can be used, the first feature's wins.
 */
export const FEATURES: readonly Feature[] = [
  newGames,
  proofs,
  challenges,
  voyage,
  records,
  aiming,
  reviews,
  anyOdds,
  rooms,
  queues,
  calls,
  ladder,
  todayPage,
  dailies,
  puzzles,
  solitaire,
  oneDevice,
  ghosts,
  watching,
  sharing,
  devices,
  recovery,
  friends,
  notifications,
  slowGames,
  admin,
];
