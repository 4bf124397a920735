import type { JSX } from "preact";
import { Legend } from "@/components/board/legend.tsx";
import { ShotLog } from "@/components/board/shot_log.tsx";
import { gameName, localName } from "@/components/names.ts";
import { Link, Note, Row, Section, TextPage } from "@/components/ui/mod.ts";
import type { SideView } from "@/engine/match/project.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { routeView } from "@/handlers/play.ts";
import { page } from "@/handlers/respond.ts";
import type { GameView } from "@/server/games/view.ts";
import { methods, type PageProps } from "@/server/http/context.ts";

/** The game's log, which has its own page to keep the board's page small. */
export const handler = methods<GameView>({
  GET: async (ctx) => page(ctx, ctx.state.t("log.title"), await routeView(ctx)),
});

/** Every shot so far, and the legend. */
export default function Log(
  { data: view, state: { t } }: PageProps<GameView>,
): JSX.Element {
  const { terms: { rules, turns }, you, them } = view;
  const headingOf = ({ side }: SideView, usual: string): string =>
    view.policy.oneDevice
      ? t("local.shotsOf", { name: localName(t, side) })
      : usual;
  return (
    <TextPage heading={t("log.title")}>
      <Note>
        <b class="block">{gameName(t, view)}</b> {t.sentences(
          you.hintedAt !== undefined && t("hint.taken"),
        )}
      </Note>
      <Row>
        <Link href={`/games/${view.id}`} class="button primary">
          {t("review.back")}
        </Link>
      </Row>
      <ShotLog
        heading={headingOf(you, t("log.yours"))}
        rules={rules}
        shots={you.shots}
      />
      {!isHunt({ turns }) && (
        <ShotLog
          heading={headingOf(them, t("log.theirs"))}
          rules={rules}
          shots={them.shots}
        />
      )}
      <Section heading={t("legend.heading")}>
        <Legend rules={rules} />
      </Section>
    </TextPage>
  );
}
