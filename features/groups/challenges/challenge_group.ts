import {
  distinctNames,
  listEntries,
  listUnfinished,
} from "@/features/groups/challenges/entries.ts";
import {
  type Challenge,
  CHALLENGE_CODES,
  challengeTable,
  entryTable,
  newsTable,
  saveChallenge,
  unfinishedTable,
} from "@/features/groups/challenges/store.ts";
import { authorOf, versionOf } from "@/features/groups/challenges/view.ts";
import type { GroupKind } from "@/features/groups/group.ts";
import type { Spreadsheet } from "@/features/groups/spreadsheet.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { wallClock } from "@/server/days.ts";
import { rulesJson } from "@/server/games/public_json.ts";
import { parseRules } from "@/server/store/game_text.ts";

export const CHALLENGES: GroupKind<Challenge> = {
  ...CHALLENGE_CODES,
  table: challengeTable,
  resultTables: [entryTable, unfinishedTable],
  playerTables: [newsTable],
  versionOf,
  about: ({ code }) =>
    `Challenge ${code}. Its page and its results go; players keep their own games.`,
  names: async (context, challenge) => [
    await authorOf(context, challenge),
    ...await listEntries(context.services, challenge.code),
    ...await listUnfinished(context.services, challenge.code),
  ],
  giveTo: (transaction, challenge, owner) =>
    saveChallenge(transaction, { ...challenge, owner }),

  async sheet(
    { services, t: own, timeZone },
    { code },
    format,
  ): Promise<Spreadsheet> {
    const isForPeople = format === "xlsx";
    const t = isForPeople ? own : english;
    const [entries, unfinished] = await Promise.all([
      listEntries(services, code),
      listUnfinished(services, code),
    ]);
    const names = isForPeople
      ? distinctNames(t, entries)
      : entries.map((it) => formatName(t, it));
    const inWords = (
      key: "daily.gaveUp" | "challenge.unfinished",
    ): string | undefined => isForPeople ? t(key) : undefined;
    return {
      headings: (["name", "shots", "finished"] as const).map((it) =>
        isForPeople ? t(`column.${it}`) : it
      ),
      rows: [
        ...entries.map(({ shots, finished }, at) => [
          names[at],
          shots ?? inWords("daily.gaveUp"),
          new Date(isForPeople ? wallClock(finished, timeZone) : finished),
        ]),
        ...unfinished.map((
          it,
        ) => [formatName(t, it), inWords("challenge.unfinished"), undefined]),
      ],
    };
  },

  async export(
    { services },
    { code, rules, fleet, toBeat, isClosed },
  ): Promise<object> {
    const results = (await listEntries(services, code)).map(
      (it) => ({ name: formatName(english, it), shots: it.shots }),
    );
    return {
      code,
      ...rulesJson(parseRules(rules)),
      fleet,
      toBeat,
      closed: isClosed,
      results,
    };
  },
};
