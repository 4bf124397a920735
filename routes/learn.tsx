import type { JSX } from "preact";
import { Heading, Link, Note, TextPage } from "@/components/ui/mod.ts";
import { LESSON_KINDS } from "@/engine/coach/faults.ts";
import { SetLinks } from "@/features/puzzles/set_links.tsx";
import { progressIn } from "@/features/puzzles/sets.ts";
import {
  NEWCOMER,
  type PuzzleRecord,
  readPuzzleRecord,
} from "@/features/puzzles/store.ts";
import { page } from "@/handlers/respond.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

/** The coach's lessons, each with three puzzles. */
export const handler = methods<PuzzleRecord>({
  GET: async (ctx) =>
    page(
      ctx,
      ctx.state.t("coach.learn"),
      await ifReadable(readPuzzleRecord(ctx.state)) ?? NEWCOMER,
    ),
});

/** Each habit in two sentences, and its exercises. */
export default function Learn(
  { data: record, state: { t } }: PageProps<PuzzleRecord>,
): JSX.Element {
  return (
    <TextPage heading={t("coach.learn")}>
      <p>{t("learn.intro")}</p>
      {LESSON_KINDS.map((kind) => (
        <section
          id={kind}
          class="card grid grid-cols-1 gap-2 p-3 target:border-accent"
        >
          <Heading>{t(`lesson.${kind}`)}</Heading>
          <Note>{t(`learn.${kind}`)}</Note>
          <SetLinks progress={progressIn(record, kind)} />
        </section>
      ))}
      <Link href="/odds" class="button">{t("odds.title")}</Link>
    </TextPage>
  );
}
