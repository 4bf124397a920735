import type { JSX } from "preact";
import { Copyable } from "../../components/ui/copyable.tsx";
import { Link } from "../../components/ui/link.tsx";
import { QrCode } from "../../components/ui/qr_code.tsx";
import { Confirm, Sheet } from "../../components/ui/sheet.tsx";
import { Row } from "../../components/ui/text.tsx";
import { deviceLabel, LINK_MINUTES } from "../../features/devices/devices.ts";
import {
  readLink,
  useLink as joinByLink,
} from "../../features/devices/links.ts";
import { page } from "../../handlers/page.ts";
import ShareButtons from "../../islands/share_buttons.tsx";
import {
  methods,
  type PageProps,
  seeOther,
  wantsJson,
} from "../../server/http/context.ts";
import { renewSession } from "../../server/identity/cookie.ts";

/** A link to another device. Opening it only explains; the button joins. */
export const handler = methods<boolean>({
  async GET(ctx) {
    const whose = await readLink(ctx.state, ctx.params.token);
    if (whose === "used" && !wantsJson(ctx.req)) {
      return seeOther("/settings#devices");
    }
    return page(ctx, ctx.state.t("devices.add"), whose === "own", {
      joined: whose !== "other",
    });
  },
  async POST({ req, state, params }) {
    await joinByLink(
      state,
      params.token,
      deviceLabel(req.headers.get("user-agent")),
    );
    renewSession(state);
    return wantsJson(req)
      ? Response.json({ joined: true })
      : seeOther("/record");
  },
});

/**
 * To its maker, the link and its QR code; to anybody else, what joining means.
 */
export default function DeviceLink(
  { data: isOwn, url, state: { t, origin } }: PageProps<boolean>,
): JSX.Element {
  if (!isOwn) {
    return (
      <Confirm
        heading={t("devices.question")}
        action={url.pathname}
        confirm={t("devices.yes")}
        back="/"
        cancel={t("devices.no")}
      >
        {t("devices.outcome")}
      </Confirm>
    );
  }
  const link = origin + url.pathname;
  return (
    <Sheet heading={t("devices.add")}>
      <p>{t("devices.how", { minutes: LINK_MINUTES })}</p>
      <QrCode link={link} />
      <Copyable label={t("devices.link")} text={link} />
      <Row>
        <Link href="/settings#devices" class="button">{t("devices.done")}</Link>
      </Row>
      <ShareButtons />
    </Sheet>
  );
}
