import type { JSX } from "preact";
import * as v from "valibot";
import { gameUrl, type Screen } from "@/components/game/game_screen.ts";
import {
  Copyable,
  Form,
  Link,
  Note,
  Row,
  Section,
  Submit,
  TextPage,
} from "@/components/ui/mod.ts";
import type { Command } from "@/engine/match/commands.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { shareText } from "@/features/sharing/share.tsx";
import { gatherScreen } from "@/handlers/gather_screen.ts";
import { routeView } from "@/handlers/play.ts";
import { page, respond } from "@/handlers/respond.ts";
import ShareButtons from "@/islands/share_buttons.tsx";
import { act } from "@/server/games/act.ts";
import { publicJson } from "@/server/games/public_json.ts";
import { viewOf } from "@/server/games/view.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { choice, readFields } from "@/server/http/fields.ts";
import { randomId } from "@/server/ids.ts";

/**
 * GET shows the ways to share a game. POST makes or withdraws its public link.
 */
export const handler = methods<Screen>({
  async GET(ctx) {
    return page(
      ctx,
      ctx.state.t("share.share"),
      await gatherScreen(ctx, await routeView(ctx)),
    );
  },
  async POST(ctx) {
    const { state, params: { id } } = ctx;
    const game = await act(state, id, [readFields(ShareForm, state.form)]);
    return respond(ctx, {
      json: publicJson(viewOf(state, game)),
      redirect: `/games/${id}/share`,
    });
  },
});

/** The public link, a challenge on the same fleet, and the result in words. */
export default function Share(
  { data, state: { t, origin } }: PageProps<Screen>,
): JSX.Element {
  const { view, view: { facts: { watch, challenge }, terms, phase, you } } =
    data;
  const isOver = phase.is === "over";
  // The daily is shared as the daily, and a room's fleet stays in its room.
  const canChallenge = isOver && isHunt(terms) && !view.kind.dodge &&
    !view.kind.isStillHunted;
  const hasScore = hasWon(view) && you.hintedAt === undefined;
  return (
    <TextPage heading={t("share.share")}>
      <Section heading={t(isOver ? "watch.replay" : "watch.invite")}>
        <Note>{t(isOver ? "watch.replayAbout" : "watch.liveAbout")}</Note>
        {watch && <Copyable label={t("watch.link")} text={origin + watch} />}
        <Form
          action={gameUrl(data, "/share")}
          fields={{ withdraw: watch && "yes" }}
          class="guarded"
        >
          <Submit class={watch ? "button" : "button primary"}>
            {t(watch ? "watch.withdraw" : "watch.make")}
          </Submit>
        </Form>
      </Section>
      {canChallenge && (
        <Section heading={t("challenge.title")}>
          <Note>{t("challenge.makeAbout")}</Note>
          <Form action={gameUrl(data, "/challenge")} class="guarded">
            <Submit class="button primary">
              {challenge
                ? t("challenge.see")
                : hasScore
                ? t("challenge.make", { count: you.shots.length })
                : t("challenge.makePlain")}
            </Submit>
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
    </TextPage>
  );
}

/** Makes a game's public link, or withdraws it. */
export const ShareForm = v.pipe(
  v.object({ withdraw: choice(["yes", "no"]) }),
  v.transform(({ withdraw }): Command => ({
    type: "share",
    link: withdraw === "yes" ? undefined : randomId(),
  })),
);
