import type { LessonKind } from "@/engine/coach/faults.ts";
import { english } from "@/messages/languages.ts";
import type { BotResult, Contest, Scores } from "@/scripts/arena/contest.ts";
import { columns, histogram, worstGameText } from "@/scripts/arena/drawing.ts";
import { meanText, meanWithError } from "@/scripts/arena/statistics.ts";

/** The result, for a person. */
export function reportText(contest: Contest): string {
  const { rules, levels, hiding } = contest;
  const showsNames = contest.bots.length > 1 || hiding.length > 0;
  const bots = showsNames
    ? contest.bots
    : [{ ...contest.bots[0], name: "Your bot" }];
  const hunters: Scores[] = [
    ...bots,
    ...[...levels].map(([level, scores]) => ({
      name: english(`level.${level}`),
      scores,
    })),
  ]
    .sort((a, b) =>
      meanWithError(a.scores).mean - meanWithError(b.scores).mean
    );
  return [
    `Mean shots to sink ${
      bots[0].scores.length
    } ${rules.id} fleets, with the standard error:`,
    columns(
      hunters.map((
        it,
      ) => [
        `${bots.includes(it as BotResult) ? ">" : " "} ${it.name}`,
        meanText(it.scores),
      ]),
    ),
    ...bots.flatMap((bot) => [
      ...bots.length > 1 ? [`== ${bot.name}`] : [],
      gapsText(bot, hunters.filter((it) => it !== bot)),
      histogram(bot.scores),
      lessonText(bot),
      worstGameText(rules, bot.worst),
    ]),
    ...hiding.length > 0 ? hidingText(hiding) : [],
  ].join("\n\n");
}

/** The result, for a program. */
export function reportJson({ rules, bots, levels, hiding }: Contest): object {
  const summary = ({ name, scores }: Scores): object => ({
    name,
    ...meanWithError(scores),
  });
  return {
    rules: rules.id,
    games: bots[0].scores.length,
    levels: Object.fromEntries(
      [...levels].map(([level, scores]) => [level, meanWithError(scores).mean]),
    ),
    bots: bots.map((bot) => ({
      ...summary(bot),
      lesson: commonestLesson(bot)?.kind ?? null,
    })),
    hiding: hiding.length > 0
      ? hiding.map(({ hider, hunters }) => ({
        hider,
        hunters: hunters.map(summary),
      }))
      : undefined,
  };
}

/** Compares a bot with each rival. A gap is real if it is over twice its standard error, from the differences on each fleet. */
function gapsText({ scores }: Scores, rivals: Scores[]): string {
  const byStanding = Map.groupBy(rivals, (rival) => {
    const { mean, error } = meanWithError(
      scores.map((shots, at) => shots - rival.scores[at]),
    );
    if (Math.abs(mean) <= 2 * error) return "Too close to call";
    return mean < 0 ? "It is better than" : "It is worse than";
  });
  return [...byStanding].map(([standing, some]) =>
    `${standing}: ${some.map(({ name }) => name).join(", ")}.`
  ).join("\n");
}

function hidingText(hiding: Contest["hiding"]): string[] {
  const [{ hunters }] = hiding;
  return [
    `Each hunter's mean shots (rows) on ${
      hunters[0].scores.length
    } fleets from each hider (columns). Higher numbers mean better hiding.`,
    columns([
      ["", ...hiding.map(({ hider }) => hider)],
      ...hunters.map((
        { name },
        at,
      ) => [
        name,
        ...hiding.map(({ hunters }) => meanText(hunters[at].scores)),
      ]),
    ]),
  ];
}

function lessonText(bot: BotResult): string {
  const lesson = commonestLesson(bot);
  const sample = `its first ${bot.lessons.length} games`;
  if (!lesson) return `The coach has no lesson for ${sample}.`;
  return `The coach's commonest lesson, in ${lesson.games} of ${sample}:\n` +
    `${english(`lesson.${lesson.kind}`)}. ${english(`learn.${lesson.kind}`)}`;
}

/** Only each game's costliest lesson counts, as a weak bot earns several in every game. */
function commonestLesson(
  { lessons }: BotResult,
): { kind: LessonKind; games: number } | undefined {
  const byKind = Map.groupBy(
    lessons.flatMap((game) => game.slice(0, 1)),
    ({ kind }) => kind,
  );
  return [...byKind].map(([kind, cases]) => ({ kind, games: cases.length }))
    .sort((a, b) => b.games - a.games)[0];
}
