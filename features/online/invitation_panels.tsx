import type { JSX } from "preact";
import {
  gameUrl,
  pageUrl,
  type Screen,
  type ScreenProps,
} from "@/components/game/game_screen.ts";
import { ManualRefresh } from "@/components/game/manual_refresh.tsx";
import { Corner } from "@/components/game/more_menu.tsx";
import { Offers } from "@/components/game/offers.tsx";
import type { Panels } from "@/components/game/panels.ts";
import { opponentName } from "@/components/names.ts";
import {
  Copyable,
  Form,
  Icon,
  Link,
  QrCode,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { Note } from "@/components/ui/text.tsx";
import { wasNeverAccepted } from "@/server/games/invitations.ts";
import { MAX_FRIENDS, readFriends } from "@/features/online/friends_store.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RouteContext } from "@/server/http/context.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** What a game's page shows while an invitation to it is waiting. */
export async function friendPanels(
  { url, state, state: { t } }: RouteContext,
  screen: Screen,
): Promise<Panels | undefined> {
  const { view } = screen;
  if (view.invite) {
    const isPlacing = url.searchParams.has("fleet") && !view.you.ready;
    return isPlacing
      ? {
        query: "?fleet",
        placingTask: t("placing.task"),
        more: (
          <Link href={pageUrl(view)} class="item">{t("invitation.link")}</Link>
        ),
      }
      : {
        status: {
          headline: t("placing.invite"),
          detail: t(view.you.ready ? "placing.awaitsGuest" : "invitation.how"),
        },
        body: <InvitationLink screen={screen} />,
      };
  }
  if (!wasNeverAccepted(view)) {
    return await isLeftOffFullList(state, view)
      ? { offers: <Note>{t("friends.full", { count: MAX_FRIENDS })}</Note> }
      : undefined;
  }
  const name = opponentName(t, view);
  if (view.phase.is === "over") {
    const guest = view.you.side === 1 ? view.you : view.them;
    return guest.resigned
      ? {
        verdict: t(
          guest === view.you ? "friends.youDeclined" : "friends.declined",
          { name },
        ),
      }
      : undefined;
  }
  if (view.you.side === 0) {
    return { placingTask: t("friends.invited", { name }) };
  }
  return {
    placingTask: t("friends.invites", { name }),
    offers: (
      <Submit form="decline" class="button guarded w-full">
        {t("friends.decline")}
      </Submit>
    ),
    forms: (
      <Form
        id="decline"
        action={gameUrl(screen, "/resign")}
        fields={{ way: "cancel" }}
      />
    ),
  };
}

/** Whether somebody who has just joined by link could not be added to this player's friends. */
async function isLeftOffFullList(
  { services, player }: RequestContext,
  { id, kind, phase, them }: GameView,
): Promise<boolean> {
  if (
    kind !== CASUAL || phase.is !== "placing" || them.seat.kind !== "player"
  ) return false;
  const friends = await ifReadable(readFriends(services.store, player)) ?? [];
  return friends.length >= MAX_FRIENDS &&
    !friends.some(({ games }) => games.includes(id!));
}

/** The screen whose one job is to pass the link on. The fleet comes next. */
function InvitationLink(
  { screen, screen: { view } }: ScreenProps,
): JSX.Element {
  const t = useTranslator();
  const link = screen.origin + view.invite;
  return (
    <div
      id="inviting"
      class="fills-screen mx-auto flex max-w-md flex-col gap-2"
    >
      <Corner screen={screen} />
      <Copyable label={t("invitation.link")} text={link} isMain />
      <div class="grid grow content-center *:max-h-[max(130px,var(--screen)-22rem)] *:w-auto">
        <QrCode link={link} />
      </div>
      <Offers screen={screen} />
      {view.you.ready
        ? <ManualRefresh screen={screen} />
        : (
          <Link href={`${pageUrl(view)}?fleet`} class="button">
            {t("placing.headline")}
            <Icon name="next" />
          </Link>
        )}
    </div>
  );
}
