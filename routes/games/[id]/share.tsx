import type { JSX } from "preact";
import { gameUrl, type Screen } from "../../../components/game/game_screen.ts";
import { shareText } from "../../../components/game/share_text.ts";
import { Copyable } from "../../../components/ui/copyable.tsx";
import { Form } from "../../../components/ui/form.tsx";
import { Link } from "../../../components/ui/link.tsx";
import { Sheet } from "../../../components/ui/sheet.tsx";
import { Note, Row, Section } from "../../../components/ui/text.tsx";
import { hasWon } from "../../../engine/match/standing.ts";
import { ShareForm } from "../../../handlers/game_forms.ts";
import { gatherScreen } from "../../../handlers/gather_screen.ts";
import { page } from "../../../handlers/page.ts";
import { routeView } from "../../../handlers/play.ts";
import ShareButtons from "../../../islands/share_buttons.tsx";
import { act } from "../../../server/games/act.ts";
import { publicJson } from "../../../server/games/public_json.ts";
import { viewOf } from "../../../server/games/view.ts";
import {
  methods,
  type PageProps,
  seeOther,
  wantsJson,
} from "../../../server/http/context.ts";
import { readFields } from "../../../server/http/fields.ts";

/** The ways to pass a game on; and making or withdrawing its public link. */
export const handler = methods<Screen>({
  async GET(ctx) {
    return page(
      ctx,
      ctx.state.t("share.share"),
      await gatherScreen(ctx, await routeView(ctx)),
    );
  },
  async POST({ req, state, params: { id } }) {
    const game = await act(state, id, [readFields(ShareForm, state.form)]);
    return wantsJson(req)
      ? Response.json(publicJson(viewOf(state, game)))
      : seeOther(`/games/${id}/share`);
  },
});

/** The public link, a challenge on the same fleet, and the result in words. */
export default function Share(
  { data, state: { t, origin } }: PageProps<Screen>,
): JSX.Element {
  const { view, view: { facts: { watch, challenge }, terms, phase, you } } =
    data;
  const isOver = phase.is === "over";
  const hasScore = hasWon(view) && you.hintedAt === undefined;
  return (
    <Sheet heading={t("share.share")}>
      <Section heading={t(isOver ? "watch.replay" : "watch.invite")}>
        <Note>{t(isOver ? "watch.replayAbout" : "watch.liveAbout")}</Note>
        {watch && <Copyable label={t("watch.link")} text={origin + watch} />}
        <Form
          action={gameUrl(data, "/share")}
          fields={{ withdraw: watch && "yes" }}
          class="guarded"
        >
          <button type="submit" class={watch ? "button" : "button primary"}>
            {t(watch ? "watch.withdraw" : "watch.make")}
          </button>
        </Form>
      </Section>
      {isOver && terms.turns === "solo" && !view.kind.dodge && (
        <Section heading={t("challenge.title")}>
          <Note>{t("challenge.makeAbout")}</Note>
          <Form action={gameUrl(data, "/challenge")} class="guarded">
            <button type="submit" class="button primary">
              {challenge
                ? t("challenge.see")
                : hasScore
                ? t("challenge.make", { count: you.shots.length })
                : t("challenge.makePlain")}
            </button>
          </Form>
        </Section>
      )}
      {isOver && (
        <Copyable label={t("share.result")} text={shareText(t, data)} />
      )}
      <Row>
        <Link href={gameUrl(data)} class="button">{t("review.back")}</Link>
      </Row>
      <ShareButtons />
    </Sheet>
  );
}
