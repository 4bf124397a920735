import { deleteRoom } from "@/features/rooms/commands.ts";
import { resultRows } from "@/features/rooms/results_sheet.ts";
import { deleteMember, eraseMember } from "@/features/rooms/seats.ts";
import {
  addToOwnRooms,
  countedScores,
  findMember,
  findRoom,
  type Member,
  memberTable,
  ownRoomCodes,
  ownRoomsTable,
  roomTable,
  saveMember,
  saveRoom,
  scoreIn,
} from "@/features/rooms/store.ts";
import { english } from "@/messages/languages.ts";
import { deleteKeys } from "@/server/player/player_keys.ts";
import type { RequestContext } from "@/server/services.ts";

/**
 * The rooms that the player hosts, with everybody's results, and their own
 * entries in others.
 */
export async function exportRooms(context: RequestContext): Promise<object> {
  const { services: { store }, player } = context;
  const rooms = [];
  for (const code of await ownRoomCodes(context)) {
    const room = await findRoom(store, code);
    if (!room) continue;
    const { name, scores } = await findMember(store, code, player) ?? {};
    const results = room.host === player
      ? await resultRows(context, english, room)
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

/** Deletes the player's rooms, and their name from those of others. */
export function eraseRooms(context: RequestContext): Promise<void> {
  const { services, services: { store }, player } = context;
  return deleteKeys(context, ownRoomsTable(player), async ({ id: code }) => {
    const room = await findRoom(store, code);
    // If the room is gone, an interrupted erase may have left its other keys.
    if (!room || room.host === player) {
      return deleteRoom(services, { code, host: player });
    }
    await store.transact(memberTable(code, player), async (transaction) => {
      const member = await findMember(transaction, code, player);
      const current = await findRoom(transaction, code);
      if (member && current) await eraseMember(transaction, current, member);
    });
  });
}

/** Gives the player's rooms and seats to the merge target. */
export function mergeRooms(
  context: RequestContext,
  target: RequestContext,
): Promise<void> {
  const { services, player } = context;
  return deleteKeys(context, ownRoomsTable(player), ({ id: code }) => {
    return services.store.transact(roomTable(code), async (transaction) => {
      const room = await findRoom(transaction, code);
      if (!room) return;
      const [member, targetMember] = await Promise.all(
        [player, target.player].map((it) => findMember(transaction, code, it)),
      );
      if (room.host === player) {
        saveRoom(transaction, { ...room, host: target.player });
      }
      if (member) {
        const [kept, spare] =
          targetMember && seatWeight(targetMember) >= seatWeight(member)
            ? [targetMember, member]
            : [member, targetMember];
        if (spare) deleteMember(transaction, code, spare);
        transaction.delete(memberTable(code, player));
        saveMember(transaction, room, {
          ...spare ? withScoresOf(spare, kept) : kept,
          player: target.player,
        });
      }
      addToOwnRooms(target, transaction, room);
    });
  });
}

/**
 * When both merged players have a seat, the one with the higher weight is kept.
 */
function seatWeight({ isRemoved, scores }: Member): number {
  return isRemoved ? -1 : scores.filter(({ shots }) => shots > 0).length;
}

/**
 * The kept seat, plus the other seat's scores for rounds that only it played.
 */
function withScoresOf(spare: Member, kept: Member): Member {
  const taken = countedScores(spare).filter(({ round, shots }) =>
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
