import type { JSX } from "preact";
import { gameUrl, type Screen } from "@/components/game/game_screen.ts";
import { quitAction } from "@/components/game/more_menu.tsx";
import { localName } from "@/components/names.ts";
import { Confirm } from "@/components/ui/mod.ts";
import { playCommand, routeView } from "@/handlers/play.ts";
import { page } from "@/handlers/respond.ts";
import { methods, type PageProps, seeOther } from "@/server/http/context.ts";
import { readFormError } from "@/server/http/form_error.ts";

type Data = Pick<Screen, "view" | "refresh" | "problem">;

/** GET asks for confirmation. POST gives up, resigns or cancels the game. */
export const handler = methods<Data>({
  async GET(ctx) {
    const refresh = ctx.url.searchParams.has("refresh");
    const data = {
      view: await routeView(ctx),
      refresh,
      problem: readFormError(ctx)?.problem,
    };
    if (data.view.phase.is === "over") return seeOther(gameUrl(data));
    return page(ctx, ctx.state.t(`${quitAction(data.view)}.question`), data);
  },
  POST: (ctx) =>
    playCommand(
      ctx,
      () => ({ type: ctx.state.form.way === "cancel" ? "cancel" : "resign" }),
    ),
});

/** Asks the player to confirm leaving the game. */
export default function Resign(
  { data, state: { t, services } }: PageProps<Data>,
): JSX.Element {
  const way = quitAction(data.view);
  const { kind, terms } = data.view;
  const outcome = kind.policy.sealsFleet
    ? "giveUp.sealed"
    : services.now() < (kind.sealedUntil?.(terms.source) ?? 0)
    ? "daily.sealed"
    : `${way}.outcome` as const;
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
        way === "resign" && kind.policy.oneDevice
          ? t("resign.local", { name: localName(t, data.view.you.side) })
          : t(outcome),
        kind.fleetName && t("giveUp.once"),
      )}
    </Confirm>
  );
}
