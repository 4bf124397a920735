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
  type Member,
  noteEntered,
  roomKeys,
  saveMember,
  saveRoom,
  scoreIn,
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
    // With no room, an earlier try may have been cut short after deleting it.
    if (!room || room.host === player) {
      return deleteRoom(services, { code, host: player });
    }
    await store.transact(player, async (transaction) => {
      const member = await findMember(transaction, code, player);
      if (member) forgetMember(transaction, code, member);
    });
  });
}

/** Gives the player's rooms and seats to their heir. */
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
      if (member) {
        const [kept, spare] = heirs && seatWeight(heirs) >= seatWeight(member)
          ? [heirs, member]
          : [member, heirs];
        if (spare) forgetMember(transaction, code, spare);
        transaction.delete(roomKeys.members(code, player));
        saveMember(services, transaction, room, {
          ...spare ? withScoresOf(spare, kept) : kept,
          player: heir.player,
        });
      }
      noteEntered(heir, transaction, room);
    });
  });
}

/** Of one person's two seats, one that is in the room stays, and then the one that has played more. */
function seatWeight({ isRemoved, scores }: Member): number {
  return isRemoved ? -1 : scores.filter(({ shots }) => shots > 0).length;
}

/** The seat that is kept, with the other's score in each round that only the other fired in. */
function withScoresOf(spare: Member, kept: Member): Member {
  const taken = spare.scores.filter(({ round, shots }) =>
    shots > 0 && !scoreIn(kept, round)?.shots
  );
  const scores = [
    ...kept.scores.filter(({ round }) =>
      !taken.some((it) => it.round === round)
    ),
    ...taken,
  ];
  const latest = Math.max(...scores.map(({ round }) => round));
  return {
    ...kept,
    scores,
    searched:
      (taken.some(({ round }) => round === latest) ? spare : kept).searched,
  };
}
