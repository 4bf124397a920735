import { aimScore } from "@/features/aim/mod.ts";
import { resultText } from "@/features/solitaire/mod.ts";
import type { Day, DayGame } from "@/features/today/queries.ts";
import type { Translator } from "@/messages/translator.ts";

const EMOJI = { hunt: "🎯", solitaire: "🧩", puzzles: "💡" };

/** How one of the day's games went, if it has been played. */
export function resultIn(
  t: Translator,
  { hunt, solitaire, puzzles }: Day,
  game: DayGame,
): string | undefined {
  if (game === "solitaire") return solitaire && resultText(t, solitaire);
  if (game === "puzzles") {
    const count = puzzles.filter(Boolean).length;
    return puzzles.includes(undefined)
      ? undefined
      : t("today.solved", { count, total: puzzles.length });
  }
  if (!hunt.shots) return hunt.isDone ? t("today.gotAway") : undefined;
  return t.sentences(
    t("verdict.shots", { count: hunt.shots }),
    !!hunt.aim && t("aim.shared", { score: aimScore(hunt.aim) }),
  );
}

/** The day as a few lines to send to somebody. They give no square away. */
export function dayText(t: Translator, day: Day, origin: string): string {
  const results = (Object.keys(EMOJI) as DayGame[]).flatMap((game) => {
    const result = resultIn(t, day, game);
    return result
      ? [
        `${EMOJI[game]} ${
          t("today.line", { game: t(`today.${game}`), result })
        }`,
      ]
      : [];
  });
  const { days: count } = day.streak;
  return [
    t("today.share", { date: day.date }),
    ...results,
    ...count > 1 ? [t("share.streak", { count })] : [],
    `${origin}/today`,
  ].join("\n");
}
