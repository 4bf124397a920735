import type { GroupKind } from "@/features/groups/group.ts";
import { deleteMember, eraseMember } from "@/features/groups/rooms/seats.ts";
import {
  finishedRounds,
  totalPoints,
} from "@/features/groups/rooms/standings.ts";
import {
  activeMembers,
  countedScores,
  displayNameOf,
  findMember,
  listMembers,
  type Member,
  memberTable,
  type Room,
  ROOM_CODES,
  roomTable,
  saveMember,
  saveRoom,
  scoreIn,
} from "@/features/groups/rooms/store.ts";
import type { Spreadsheet } from "@/features/groups/spreadsheet.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import { withRanks } from "@/server/ranks.ts";
import type { Services } from "@/server/services.ts";
import { Transaction } from "@/server/store/transaction.ts";

export const ROOMS: GroupKind<Room> = {
  ...ROOM_CODES,
  table: roomTable,
  resultTables: [],
  playerTables: [],
  members: { table: memberTable, merge: mergeMember, erase: eraseMember },
  versionOf: ({ edition }) => String(edition),
  about: ({ code }) =>
    `Room ${code}. Its page and its points go; players keep their own games.`,
  names: async ({ services }, room) =>
    activeMembers(await listMembers(services, room.code)).map((it) =>
      displayNameOf(room, it)
    ),
  giveTo: (transaction, room, host) => saveRoom(transaction, { ...room, host }),
  sheet: ({ services, t }, room, format) =>
    sheetOf(services, format === "csv" ? english : t, room),

  async export(context, room): Promise<object> {
    const { services, player } = context;
    const { name, scores } =
      await findMember(services.store, room.code, player) ?? {};
    const sheet = room.host === player
      ? await services.cpuQuota.chargeFor(
        context,
        () => sheetOf(services, english, room),
      )
      : undefined;
    return {
      code: room.code,
      name,
      scores,
      results: sheet && [sheet.headings, ...sheet.rows],
    };
  },
};

/** Each player by points, with every round that is over. */
async function sheetOf(
  services: Services,
  t: Translator,
  room: Room,
): Promise<Spreadsheet> {
  const members = await listMembers(services, room.code);
  const rounds = finishedRounds(room, members);
  const totals = totalPoints(rounds);
  const standings = withRanks(
    activeMembers(members).map((member) => ({
      member,
      points: totals.get(member) ?? 0,
    })),
    ({ points }) => points,
  );
  const figures = ["shots", "hits", "points"] as const;
  return {
    headings: [
      t("column.name"),
      t("column.place"),
      t("column.points"),
      ...rounds.flatMap((_, at) =>
        figures.map((it) =>
          t("room.column", { round: at + 1, figure: t(`column.${it}`) })
        )
      ),
    ],
    rows: standings.map(({ member, rank, points }) => [
      formatName(t, displayNameOf(room, member)),
      rank,
      points,
      ...rounds.flatMap((round) => {
        const { score, points } = round.find((it) => it.member === member)!;
        return [score?.shots, score?.hits, points];
      }),
    ]),
  };
}

async function mergeMember(
  transaction: Transaction,
  room: Room,
  from: string,
  into: string,
): Promise<void> {
  const [member, other] = await Promise.all(
    [from, into].map((it) => findMember(transaction, room.code, it)),
  );
  if (!member) return;
  const [kept, spare] = other && seatWeight(other) >= seatWeight(member)
    ? [other, member]
    : [member, other];
  if (spare) deleteMember(transaction, room.code, spare);
  transaction.delete(memberTable(room.code, from));
  saveMember(transaction, room, {
    ...spare ? withScoresOf(spare, kept) : kept,
    player: into,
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
