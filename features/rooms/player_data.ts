import { english } from "../../messages/words.ts";
import { dropKeys } from "../../server/player/clearing.ts";
import type { Visit } from "../../server/services.ts";
import { deleteRoom } from "./hosting.ts";
import { forgetMember } from "./joining.ts";
import { resultRows } from "./results_sheet.ts";
import {
  enteredCodes,
  findMember,
  findRoom,
  noteEntered,
  roomKeys,
  saveMember,
  saveRoom,
} from "./storage.ts";

/** The rooms that the player hosts, with everybody's results, and their own entries in others. */
export async function exportRooms(visit: Visit): Promise<object> {
  const { services, services: { store }, player } = visit;
  const rooms = [];
  for (const code of await enteredCodes(visit)) {
    const room = await findRoom(services, store, code);
    if (!room) continue;
    const { name, scores } = await findMember(store, code, player) ?? {};
    const results = room.host === player
      ? await resultRows(visit, english, room)
      : undefined;
    rooms.push({
      code,
      name,
      scores,
      results: results && [results.headings, ...results.rows],
    });
  }
  return { rooms };
}

/** Deletes the player's rooms, and their entries in those of others. */
export function eraseRooms(visit: Visit): Promise<void> {
  const { services, services: { store }, player } = visit;
  return dropKeys(visit, roomKeys.entered(player), async ({ key }) => {
    const code = String(key.at(-1));
    const room = await findRoom(services, store, code);
    if (room?.host === player) return deleteRoom(services, room);
    await store.transact(player, async (transaction) => {
      const member = await findMember(transaction, code, player);
      if (member) forgetMember(transaction, code, member);
    });
  });
}

/** Gives the player's rooms and seats to their heir, who keeps any seat of their own. */
export function handOverRooms(visit: Visit, heir: Visit): Promise<void> {
  const { services, player } = visit;
  return dropKeys(visit, roomKeys.entered(player), ({ key }) => {
    const code = String(key.at(-1));
    return services.store.transact(code, async (transaction) => {
      const room = await findRoom(services, transaction, code);
      if (!room) return;
      const [member, heirs] = await Promise.all(
        [player, heir.player].map((it) => findMember(transaction, code, it)),
      );
      if (room.host === player) {
        saveRoom(services, transaction, { ...room, host: heir.player });
      }
      if (member && heirs) forgetMember(transaction, code, member);
      else if (member) {
        transaction.delete(roomKeys.members(code, player));
        saveMember(services, transaction, room, {
          ...member,
          player: heir.player,
        });
      }
      noteEntered(heir, transaction, room);
    });
  });
}
