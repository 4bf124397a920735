import type { ComponentChildren, JSX } from "preact";
import { Link } from "../../components/ui/link.tsx";
import { Row, Section } from "../../components/ui/text.tsx";
import { useWords } from "../../components/ui/words.ts";
import { lessonText, praiseText } from "./coach_words.ts";
import { placeUrl, type ReviewProps } from "./review_screen.ts";

/**
 * The game's lessons, each with a way to see it and to try it again; then
 * praise.
 */
export function Lessons({ screen }: ReviewProps): JSX.Element {
  const t = useWords();
  const { lessons } = screen.review;
  return (
    <Section heading={t("coach.heading")}>
      {lessons.length === 0 && <p>{t("coach.none")}</p>}
      {lessons.map((lesson) => (
        <Card
          heading={t(`lesson.${lesson.kind}`)}
          border={lesson.shot === screen.step ? "border-gold" : "border-line"}
        >
          <p>
            {t.sentences(
              t("coach.atShot", { step: lesson.shot }),
              lessonText(t, screen, lesson),
            )}
          </p>
          <Row>
            <Link
              href={placeUrl(screen, { step: lesson.shot, tried: "" })}
              class="button primary"
            >
              {t("coach.retry")}
            </Link>
            <Link href={placeUrl(screen, { step: lesson.shot })} class="button">
              {t("coach.show")}
            </Link>
          </Row>
        </Card>
      ))}
      <Card heading={t("praise.heading")} border="border-good">
        <p>{praiseText(t, screen)}</p>
      </Card>
    </Section>
  );
}

function Card(
  { heading, border, children }: {
    heading: string;
    border: string;
    children: ComponentChildren;
  },
): JSX.Element {
  return (
    <div
      class={`grid grid-cols-1 gap-1.5 rounded-2xl border bg-card p-3 text-sm ${border}`}
    >
      <h3 class="text-lg/tight font-bold">{heading}</h3>
      {children}
    </div>
  );
}
