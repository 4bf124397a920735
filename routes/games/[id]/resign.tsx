import type { JSX } from "preact";
import { gameUrl, type Screen } from "../../../components/game/game_screen.ts";
import { wayOut } from "../../../components/game/more_menu.tsx";
import { Confirm } from "../../../components/ui/sheet.tsx";
import { boardOf } from "../../../features/daily/storage.ts";
import { page } from "../../../handlers/page.ts";
import { playCommand, routeView } from "../../../handlers/play.ts";
import {
  methods,
  type PageProps,
  seeOther,
} from "../../../server/http/context.ts";
import { readNotice } from "../../../server/http/notice.ts";

type Data = Pick<Screen, "view" | "refresh" | "problem">;

/** Asks first, and then gives up. */
export const handler = methods<Data>({
  async GET(ctx) {
    const refresh = ctx.url.searchParams.has("refresh");
    const data = {
      view: await routeView(ctx),
      refresh,
      problem: readNotice(ctx)?.problem,
    };
    if (data.view.phase.is === "over") return seeOther(gameUrl(data));
    return page(ctx, ctx.state.t(`${wayOut(data.view)}.question`), data);
  },
  POST: (ctx) =>
    playCommand(
      ctx,
      () => ({ type: ctx.state.form.way === "cancel" ? "cancel" : "resign" }),
    ),
});

/** The confirmation. */
export default function Resign(
  { data, state: { t } }: PageProps<Data>,
): JSX.Element {
  const way = wayOut(data.view);
  const { kind, terms } = data.view;
  const board = boardOf(terms);
  return (
    <Confirm
      heading={t(`${way}.question`)}
      action={gameUrl(data, "/resign")}
      fields={{ way }}
      confirm={t(`${way}.yes`)}
      back={gameUrl(data)}
      cancel={t("resign.no")}
    >
      {t.sentences(
        data.problem,
        t(`${way}.outcome`),
        kind.fleetName && t("giveUp.once"),
        board && !board.isPractice && t("giveUp.streak"),
      )}
    </Confirm>
  );
}
