import { roomBanner } from "@/features/rooms/banner.tsx";
import {
  endRoundIfDone,
  findRemovableRoom,
} from "@/features/rooms/commands.ts";
import { roomPanels } from "@/features/rooms/game_panels.tsx";
import { recordProgress } from "@/features/rooms/hunts.ts";
import { ROOM_HUNT } from "@/features/rooms/kind.ts";
import {
  eraseRooms,
  exportRooms,
  mergeRooms,
} from "@/features/rooms/player_data.ts";
import { ROOM_CODES, roomPath } from "@/features/rooms/queries.ts";
import {
  huntOf,
  memberTable,
  ownRoomsTable,
  roomTable,
} from "@/features/rooms/store.ts";
import type { Feature } from "@/server/feature.ts";
import type { GameFacts } from "@/server/games/view.ts";
import { inBackground } from "@/server/refusal.ts";

export { roomPath } from "@/features/rooms/queries.ts";
export {
  ownRoomCodes,
  ROOM_DAYS,
  ROOM_LIMITS,
} from "@/features/rooms/store.ts";

declare module "@/server/games/view.ts" {
  interface GameFacts {
    /** The path of the room in which the game is a round. */
    room?: string;
  }
}

/** A class or a party, who race to sink the same fleet, round after round. */
export const rooms: Feature = {
  tables: [roomTable, memberTable, ownRoomsTable],
  joinable: ROOM_CODES,
  kinds: [ROOM_HUNT],
  facts({ state }): GameFacts {
    const hunt = huntOf(state.terms);
    return { room: hunt && roomPath(hunt) };
  },
  onSave: recordProgress,
  afterCommit(context, { game, hasEnded }): void {
    const hunt = huntOf(game.state.terms);
    // The last player to finish ends the round, even if nobody is watching.
    if (hunt && hasEnded && !context.isBackground) {
      inBackground(endRoundIfDone(context, hunt.code));
    }
  },
  player: { export: exportRooms, merge: mergeRooms, erase: eraseRooms },
  banner: roomBanner,
  gamePage: roomPanels,
  findRemovable: findRemovableRoom,
};
