import type { JSX } from "preact";
import { gameUrl, type Screen } from "../../../components/game/screen.ts";
import { shareText } from "../../../components/game/share_text.ts";
import { Copyable } from "../../../components/ui/copyable.tsx";
import { Link } from "../../../components/ui/link.tsx";
import { Sheet } from "../../../components/ui/sheet.tsx";
import { Row } from "../../../components/ui/text.tsx";
import ShareButtons from "../../../islands/share_buttons.tsx";
import {
  methods,
  type PageProps,
  seeOther,
} from "../../../server/http/context.ts";
import { screenFor } from "../../(_shared)/game_screen.ts";
import { page } from "../../(_shared)/page.ts";
import { routeView } from "../../(_shared)/play.ts";

/** A finished game's result, to pass on. */
export const handler = methods<Screen>({
  async GET(ctx) {
    const screen = await screenFor(ctx, await routeView(ctx));
    if (screen.view.phase.is !== "over") return seeOther(gameUrl(screen));
    return page(ctx, ctx.state.t("share.share"), screen);
  },
});

/** The text, and the buttons that pass it on. */
export default function Share(
  { data, state: { t } }: PageProps<Screen>,
): JSX.Element {
  return (
    <Sheet heading={t("share.share")}>
      <Copyable label={t("share.result")} text={shareText(t, data)} />
      <Row>
        <Link href={gameUrl(data)} class="button">{t("review.back")}</Link>
      </Row>
      <ShareButtons />
    </Sheet>
  );
}
