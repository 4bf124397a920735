import * as v from "valibot";
import { UPDATE_HEADER } from "../../../browser/update.ts";
import { LivePage } from "../../../components/live_page.tsx";
import {
  ChallengeFragment,
  challengePageState,
} from "../../../features/challenges/pages/challenge_page.tsx";
import {
  type ChallengeView,
  takeChallenge,
  viewChallenge,
} from "../../../features/challenges/taking.ts";
import { roomPathFor } from "../../../features/rooms/finding.ts";
import { orBackTo } from "../../../handlers/page.ts";
import { afterMove } from "../../../handlers/play.ts";
import { showLive } from "../../../handlers/show_live.tsx";
import ShareButtons from "../../../islands/share_buttons.tsx";
import { personaName } from "../../../messages/aliases.ts";
import { english } from "../../../messages/words.ts";
import { rulesJson } from "../../../server/games/public_json.ts";
import {
  editionOf,
  methods,
  seeOther,
  wantsJson,
} from "../../../server/http/context.ts";
import { readQuery, shortText } from "../../../server/http/fields.ts";
import { readNotice } from "../../../server/http/notice.ts";
import { nameIn } from "../../../server/identity/profile.ts";

/** A challenge and its results; and starting or resuming one's attempt. */
export const handler = methods({
  async GET(ctx) {
    const { state, state: { t, origin } } = ctx;
    const room = !ctx.req.headers.has(UPDATE_HEADER) &&
      await roomPathFor(state, ctx.params.code);
    if (room) return seeOther(room);
    const { after } = readQuery(v.object({ after: shortText(20) }), ctx.url);
    const view = await viewChallenge(state, ctx.params.code, after);
    if (wantsJson(ctx.req)) return Response.json(challengeJson(view));
    const url = `/c/${view.code}${
      after ? `?${new URLSearchParams({ after })}` : ""
    }`;
    const screen = { view, origin, url, notice: readNotice(ctx) };
    const pageState = challengePageState(t, screen, editionOf(ctx.state));
    state.title = pageState.status.headline ?? t("challenge.title");
    state.description = t("challenge.about");
    const fragment = <ChallengeFragment screen={screen} />;
    const page = (
      <LivePage
        heading={t("challenge.title")}
        pageState={pageState}
        isWide={!!view.results}
      >
        {fragment}
        {view.isOwner && <ShareButtons />}
      </LivePage>
    );
    return showLive(ctx, { pageState, fragment, page });
  },
  POST: (ctx) =>
    orBackTo(ctx, ctx.url.pathname, async () => {
      const name = nameIn(ctx.state.form);
      return afterMove(
        ctx,
        await takeChallenge(ctx.state, ctx.params.code, name),
      );
    }),
});

function challengeJson(
  { code, rules, toBeat, isClosed, isOwner, entries, results }: ChallengeView,
): object {
  return {
    code,
    ...rulesJson(rules),
    toBeat,
    closed: isClosed,
    finished: entries,
    results: (results?.entries ?? []).map((it) => ({
      name: personaName(english, it),
      shots: it.shots,
      entry: isOwner ? it.place : undefined,
    })),
    next: results?.next ?? null,
  };
}
