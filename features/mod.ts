import type { Feature } from "../server/feature.ts";
import { challenges } from "./challenges/mod.tsx";
import { dailies } from "./daily/mod.tsx";
import { devices } from "./devices/mod.ts";
import { friends } from "./friends/mod.tsx";
import { ghosts } from "./ghost/mod.ts";
import { ladder } from "./ladder/mod.tsx";
import { newGames } from "./new_game/mod.tsx";
import { notifications } from "./notifications/mod.tsx";
import { oneDevice } from "./one_device/mod.tsx";
import { owner } from "./owner/mod.tsx";
import { proofs } from "./proof/mod.tsx";
import { puzzles } from "./puzzles/mod.tsx";
import { queues } from "./queue/mod.tsx";
import { records } from "./record/mod.tsx";
import { recovery } from "./recovery/mod.ts";
import { reviews } from "./review/mod.tsx";
import { rooms } from "./rooms/mod.tsx";
import { slowGames } from "./slow_games/mod.ts";
import { watching } from "./watch/mod.tsx";

/**
 * Every feature. Panels that share a slot stand in this order, and the first to
 * offer a next step has it.
 */
export const FEATURES: readonly Feature[] = [
  newGames,
  proofs,
  records,
  reviews,
  challenges,
  rooms,
  queues,
  ladder,
  dailies,
  puzzles,
  oneDevice,
  ghosts,
  watching,
  devices,
  recovery,
  friends,
  notifications,
  slowGames,
  owner,
];
