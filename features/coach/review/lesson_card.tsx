import type { JSX } from "preact";
import { Form, Submit } from "@/components/ui/form.tsx";
import {
  Icon,
  type IconName,
  Link,
  useTranslator,
} from "@/components/ui/mod.ts";
import type { Terms } from "@/engine/match/terms.ts";
import { isHunt } from "@/engine/match/turns.ts";
import {
  positionUrl,
  type ReviewProps,
} from "@/features/coach/review/screen.ts";
import {
  lessonText,
  praiseText,
  retryOutcome,
} from "@/features/coach/review/text.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { rulesFields } from "@/server/games/rules_fields.ts";

/** Starts another hunt under the same rules. After any other kind of game, it leads to the Play page. */
function NewGame({ terms }: { terms: Terms }): JSX.Element {
  const label = useTranslator()("again.newGame");
  return terms.source.kind === CASUAL.id && isHunt(terms)
    ? (
      <Form action="/games" fields={rulesFields(terms.rules)} class="grid grow">
        <Submit class="button primary">{label}</Submit>
      </Form>
    )
    : <Link href="/games" class="button primary grow">{label}</Link>;
}

/** The coach's current card: a lesson with a retry button, or the praise. */
export function LessonCard({ screen }: ReviewProps): JSX.Element {
  const t = useTranslator();
  const { review: { lessons }, card, step, tried } = screen;
  const lesson = lessons.at(card);
  const total = lessons.length + 1;
  const turn = (by: number, icon: IconName, label: string): JSX.Element => (
    <Link
      href={positionUrl(screen, { step: 0, card: (card + by + total) % total })}
      class="button square"
    >
      <Icon name={icon} label={label} />
    </Link>
  );
  const isTrying = tried !== undefined && step === lesson?.shot;
  const isFound = isTrying && tried !== "" &&
    retryOutcome(screen, tried).is === "found";
  return (
    <section
      id="lesson"
      class="card mt-auto grid grid-cols-1 gap-1 p-3 wide:mt-0"
    >
      <div class="flex flex-wrap items-baseline justify-between gap-x-2">
        <h2 class="min-w-0 leading-tight font-bold">
          {t(lesson ? `lesson.${lesson.kind}` : "praise.heading")}
        </h2>
        {total > 1 && (
          <small class="text-xs text-faint">
            {lesson && `${t("coach.shot", { step: lesson.shot })} · `}
            {t("coach.card", { card: card + 1, total })}
          </small>
        )}
      </div>
      <p class="text-detail/tight text-faint wide:text-control">
        {lesson ? lessonText(t, screen, lesson) : praiseText(t, screen)}{" "}
        {lesson && (
          <Link href={`/learn#${lesson.kind}`} class="font-semibold text-ink">
            {t("learn.practise")}
          </Link>
        )}
      </p>
      <div class="mt-1 flex gap-[8px] *:min-w-0">
        {total > 1 && turn(-1, "back", t("coach.previous"))}
        {!lesson ? <NewGame terms={screen.view.terms} /> : isFound
          ? (
            <Link
              href={positionUrl(screen, { step: 0, card: card + 1 })}
              class="button primary grow"
            >
              {t("coach.next")}
            </Link>
          )
          : isTrying
          ? (
            <Link href={positionUrl(screen, {})} class="button grow">
              {t("coach.show")}
            </Link>
          )
          : (
            <Link
              href={positionUrl(screen, { step: lesson.shot, tried: "" })}
              class="button primary grow"
            >
              {t("coach.again")}
            </Link>
          )}
        {total > 1 && !isFound && turn(1, "next", t("coach.next"))}
      </div>
    </section>
  );
}
