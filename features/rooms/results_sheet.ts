import { finishedRounds, totalPoints } from "@/features/rooms/standings.ts";
import {
  activeMembers,
  displayNameOf,
  listMembers,
  type Room,
} from "@/features/rooms/store.ts";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import type { Spreadsheet } from "@/server/http/spreadsheet.ts";
import { withRanks } from "@/server/ranks.ts";
import type { RequestContext, Services } from "@/server/services.ts";

/**
 * A room's results as rows: the headings, then each player by points, with
 * every round that is over.
 */
export function resultRows(
  context: RequestContext,
  t: Translator,
  room: Room,
): Promise<Spreadsheet> {
  const { services } = context;
  return services.cpuQuota.chargeFor(context, () => sheetOf(services, t, room));
}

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
    name: room.code,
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
