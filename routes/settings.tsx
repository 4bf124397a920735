import type { JSX } from "preact";
import { DoorLink } from "../components/ui/door.tsx";
import { Icon } from "../components/ui/icon.tsx";
import { Sheet } from "../components/ui/sheet.tsx";
import { Section } from "../components/ui/text.tsx";
import { aliasOf, type Persona } from "../engine/match/project.ts";
import { type Device, listDevices } from "../features/devices/devices.ts";
import { Devices } from "../features/devices/pages/device_list.tsx";
import { NameForm } from "../features/record/pages/name_form.tsx";
import { page } from "../handlers/page.ts";
import { methods, type PageProps } from "../server/http/context.ts";
import { type Notice, readNotice } from "../server/http/notice.ts";
import { friendlySeat } from "../server/identity/profile.ts";

interface Data {
  persona: Persona;
  devices: Device[];
  notice?: Notice;
}

/** What a player sets once: name, language and devices; and their data. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state } = ctx;
    const [{ name }, devices] = await Promise.all([
      friendlySeat(state),
      listDevices(state, state.player),
    ]);
    return page(ctx, state.t("settings.title"), {
      persona: { alias: aliasOf(state.player), name },
      devices,
      notice: readNotice(ctx),
    });
  },
});

/** Each under its heading. */
export default function Settings(
  { data, state: { t, session, timeZone } }: PageProps<Data>,
): JSX.Element {
  return (
    <Sheet heading={t("settings.title")}>
      <div class="card">
        <DoorLink
          href="/language"
          picture={<Icon name="globe" />}
          title={t("language.title")}
          about={t("language.name")}
        />
      </div>
      <NameForm persona={data.persona} notice={data.notice} />
      <Devices devices={data.devices} session={session} timeZone={timeZone} />
      <div class="card">
        <DoorLink
          href="/recovery"
          picture={<Icon name="key" />}
          title={t("recovery.title")}
          about={t("recovery.brief")}
        />
      </div>
      <Section heading={t("stored.yours")}>
        <div class="card list">
          <DoorLink href="/about#stored" title={t("stored.heading")} />
          <DoorLink href="/record/download" title={t("stored.download")} />
          <DoorLink href="/record/erase" title={t("erase.link")} />
        </div>
      </Section>
    </Sheet>
  );
}
