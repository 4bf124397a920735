import { personaName } from "../../messages/aliases.ts";
import type { Words } from "../../messages/words.ts";
import type { Visit } from "../../server/services.ts";
import { withPlaces } from "../challenges/places.ts";
import type { Spreadsheet } from "../challenges/spreadsheet.ts";
import { personaOf } from "./names.ts";
import { finishedRounds, totalPoints } from "./standings.ts";
import { listMembers, present, type Room } from "./storage.ts";

/** A room's results as rows: the headings, then each player by points, with every round that is over. */
export async function resultRows(
  { services }: Visit,
  t: Words,
  room: Room,
): Promise<Spreadsheet> {
  const members = await listMembers(services, room.code);
  const rounds = finishedRounds(room, members);
  const totals = totalPoints(rounds);
  const standings = withPlaces(
    present(members).map((member) => ({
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
    rows: standings.map(({ member, place, points }) => [
      personaName(t, personaOf(room, member)),
      place,
      points,
      ...rounds.flatMap((round) => {
        const { score, points } = round.find((it) => it.member === member)!;
        return [score?.shots, score?.hits, points];
      }),
    ]),
  };
}
