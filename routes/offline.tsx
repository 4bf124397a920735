import type { JSX } from "preact";
import { OFFLINE_PHRASES } from "@/features/solitaire/pages/offline_page.tsx";
import { page } from "@/handlers/respond.ts";
import OfflineGames from "@/islands/offline_games.tsx";
import { phrasebookOf } from "@/messages/translator.ts";
import { methods, type PageProps } from "@/server/http/context.ts";

/** The page that the service worker keeps. It fetches it without cookies, so nothing on it is private. */
export const handler = methods<null>({
  GET(ctx) {
    ctx.state.fillsScreen = true;
    return page(ctx, ctx.state.t("offline.title"), null);
  },
});

/** The offline page, which its island draws. */
export default function Offline({ state: { t } }: PageProps): JSX.Element {
  return <OfflineGames phrasebook={phrasebookOf(t, OFFLINE_PHRASES)} />;
}
