import type { Panels } from "../../components/game/panels.ts";
import type { Feature } from "../../server/feature.ts";
import type { GameFacts } from "../../server/games/view.ts";
import { inBackground } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import { roomPath } from "./finding.ts";
import { endIfAllFinished } from "./hosting.ts";
import { huntPanels } from "./hunt_panels.tsx";
import { huntOf, isRunning, recordProgress, ROOM_HUNT } from "./hunts.ts";
import { personaOf } from "./names.ts";
import { eraseRooms, exportRooms, handOverRooms } from "./player_data.ts";
import { findMember, findRoom, listMembers, roomKeys } from "./storage.ts";

declare module "../../server/games/view.ts" {
  interface GameFacts {
    /** The path of the room in which the game is a round. */
    room?: string;
  }
}

/** A class or a party, who race to sink the same fleet, round after round. */
export const rooms: Feature = {
  keys: Object.values(roomKeys),
  kinds: [ROOM_HUNT],
  facts({ state }): GameFacts {
    const hunt = huntOf(state.terms);
    return { room: hunt && roomPath(hunt) };
  },
  onSave: recordProgress,
  afterCommit(visit, { game, hasEnded }): void {
    const hunt = huntOf(game.state.terms);
    // The last to finish ends the round, even if nobody is looking at the room.
    if (hunt && hasEnded && !visit.isAway) {
      inBackground(lookInOn(visit, hunt.code));
    }
  },
  player: { export: exportRooms, merge: handOverRooms, erase: eraseRooms },
  async gamePage({ state }, screen): Promise<Panels | undefined> {
    const hunt = huntOf(screen.view.terms);
    if (!hunt) return undefined;
    const { services, services: { store }, player } = state;
    const [room, member] = await Promise.all([
      findRoom(services, store, hunt.code),
      findMember(store, hunt.code, player),
    ]);
    if (!room) return undefined;
    const persona = member && !member.isRemoved
      ? personaOf(room, member)
      : undefined;
    return huntPanels(state.t, screen, {
      room,
      persona,
      isRacing: isRunning(room, hunt.round) && persona !== undefined,
      isHost: room.host === player,
    });
  },
};

async function lookInOn(visit: Visit, code: string): Promise<void> {
  const { services } = visit;
  const room = await findRoom(services, services.store, code);
  if (room) {
    await endIfAllFinished(visit, room, await listMembers(services, code));
  }
}
