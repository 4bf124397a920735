import { closeIfRoundIsOver, isRunning } from "@/features/rooms/hunts.ts";
import {
  findRoom,
  type Hunt,
  HUNT_KIND,
  huntOf,
  HuntSource,
  roundFleet,
} from "@/features/rooms/store.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";

/**
 * One member's hunt in a round. It can be cut short, so it is not in the
 * totals.
 */
export const ROOM_HUNT: GameKind = {
  id: HUNT_KIND,
  source: HuntSource,
  policy: { ...STRICT, counts: false, sealsFleet: true },
  onOpen: closeIfRoundIsOver,
  async isStillHunted({ store }, { code, round }: Hunt): Promise<boolean> {
    const room = await findRoom(store, code);
    return room !== null && isRunning(room, round);
  },
  title: (t, { terms }) => t("game.room", huntOf(terms)!),
  fleetName: (hunt: Hunt) => roundFleet(hunt).name,
};
