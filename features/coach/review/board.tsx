import type { JSX } from "preact";
import { Board } from "@/components/board/board.tsx";
import { QuestionBoard } from "@/components/board/question_board.tsx";
import { useTranslator } from "@/components/ui/mod.ts";
import { inEntries } from "@/engine/match/weapons.ts";
import { knownBefore } from "@/features/coach/review/review.ts";
import { lessonAt, type ReviewProps } from "@/features/coach/review/screen.ts";
import { asShown, retryOutcome } from "@/features/coach/review/text.ts";

/**
 * The review's board: the current lesson's position, the finished game, the
 * position before one shot, or that position to retry.
 */
export function ReviewBoard({ screen }: ReviewProps): JSX.Element {
  const t = useTranslator();
  const {
    view: { terms: { rules }, you, them },
    step,
    odds,
    hasNumbers,
    tried,
  } = screen;
  const taught = screen.review.lessons[screen.card];
  if (!odds && taught) {
    const chart = {
      rules,
      shots: knownBefore(screen, taught.shot),
      ringed: screen.review.shots[taught.shot - 1].cell,
    };
    return (
      <Board caption={t("review.board", { step: taught.shot })} chart={chart} />
    );
  }
  if (!odds) {
    return (
      <Board
        caption={t("waters.hidden")}
        chart={{ rules, shots: you.shots, fleet: them.fleet }}
      />
    );
  }
  const caption = t("review.board", { step });
  const shots = knownBefore(screen, step);
  const shot = asShown(t, screen.review.shots[step - 1]);
  const heat = {
    odds: { ...odds, cell: shot.bestCell },
    isWordless: !hasNumbers,
  };
  if (tried !== undefined) {
    const isFound = tried !== "" && retryOutcome(screen, tried).is === "found";
    return (
      <form id="retry" action="#step">
        <input type="hidden" name="shot" value={step} />
        {hasNumbers && <input type="hidden" name="numbers" value="on" />}
        <QuestionBoard
          caption={caption}
          field="try"
          rules={rules}
          shots={shots}
          tried={tried || shot.cell}
          why={isFound && heat}
        />
      </form>
    );
  }
  if (shot.verdict === "weapon") {
    const covered = inEntries(you.shots)[step - 1].map(({ cell }) => cell);
    return (
      <Board
        caption={caption}
        chart={{ rules, shots, covered, ringed: shot.cell }}
      />
    );
  }
  const lesson = lessonAt(screen);
  return (
    <Board
      caption={caption}
      chart={{
        rules,
        shots,
        ringed: shot.cell,
        lesson: lesson &&
          {
            better: shot.bestCell,
            hull: lesson.hull,
            fits: lesson.kind !== "no-fit",
          },
        ...(!lesson || hasNumbers) && heat,
      }}
    />
  );
}
