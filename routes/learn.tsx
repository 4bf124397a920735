import type { JSX } from "preact";
import { Board } from "../components/board/board.tsx";
import { ShipDrawings } from "../components/board/ship_drawings.tsx";
import { Link } from "../components/ui/link.tsx";
import { Sheet } from "../components/ui/sheet.tsx";
import { Note, Row, Section } from "../components/ui/text.tsx";
import { EXAMPLE_RULES as rules, exampleOf } from "../engine/coach/examples.ts";
import { LESSON_KINDS } from "../engine/coach/faults.ts";
import { faultText } from "../features/review/coach_words.ts";
import { page } from "../handlers/page.ts";
import { methods, type PageProps } from "../server/http/context.ts";

/** The coach's lessons, without a game. */
export const handler = methods<null>({
  GET: (ctx) => page(ctx, ctx.state.t("coach.learn"), null),
});

/** Each habit, with a small board that shows it. */
export default function Learn({ state: { t } }: PageProps): JSX.Element {
  return (
    <Sheet heading={t("coach.learn")}>
      <p>{t("learn.intro")}</p>
      {LESSON_KINDS.map((kind) => {
        const { shots, cell, better, fault } = exampleOf(kind);
        const lesson = { better, hull: fault.hull, fits: kind !== "no-fit" };
        return (
          <Section id={kind} heading={t(`lesson.${kind}`)}>
            <div class="grid grid-cols-1 gap-3 sm:grid-cols-2">
              <div class="grid content-start gap-1.5">
                <p>{t(`learn.${kind}`)}</p>
                <Note>
                  {t.sentences(
                    faultText(t, fault, cell),
                    t("coach.star", { cell: better }),
                  )}
                </Note>
              </div>
              <div class="mx-auto w-full max-w-64">
                <Board
                  caption={t(`lesson.${kind}`)}
                  chart={{ rules, shots, ringed: cell, lesson }}
                />
              </div>
            </div>
          </Section>
        );
      })}
      <ShipDrawings rules={[rules]} />
      <Row>
        <Link href="/" class="button primary">{t("nav.toBoard")}</Link>
      </Row>
    </Sheet>
  );
}
