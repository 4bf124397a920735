import type { JSX } from "preact";
import {
  Confirm,
  Copyable,
  Link,
  QrCode,
  Row,
  TextPage,
} from "@/components/ui/mod.ts";
import {
  LINK_MINUTES,
  readLink,
  useLink as joinByLink,
} from "@/features/player/linking.ts";
import { deviceLabel } from "@/features/player/devices.ts";
import { page, respond } from "@/handlers/respond.ts";
import ShareButtons from "@/islands/share_buttons.tsx";
import { methods, type PageProps, seeOther } from "@/server/http/context.ts";
import { renewSession } from "@/server/identity/cookie.ts";

/** A link for adding a device. GET only explains it, and POST uses it. */
export const handler = methods<boolean>({
  async GET(ctx) {
    const whose = await readLink(ctx.state, ctx.params.token);
    return respond(ctx, {
      json: { joined: whose !== "other" },
      html: () =>
        whose === "used"
          ? seeOther("/settings#devices")
          : page(ctx, ctx.state.t("devices.add"), whose === "own"),
    });
  },
  async POST(ctx) {
    const { state, params } = ctx;
    await joinByLink(state, params.token, deviceLabel(ctx.req));
    renewSession(state);
    return respond(ctx, { json: { joined: true }, redirect: "/record" });
  },
});

/** Shows its maker the link and QR code, and asks anybody else to confirm. */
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
    <TextPage heading={t("devices.add")}>
      <p>{t("devices.how", { minutes: LINK_MINUTES })}</p>
      <QrCode link={link} />
      <Copyable label={t("devices.link")} text={link} />
      <Row>
        <Link href="/settings#devices" class="button">{t("devices.done")}</Link>
      </Row>
      <ShareButtons />
    </TextPage>
  );
}
