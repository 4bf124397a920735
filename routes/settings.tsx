import type { JSX } from "preact";
import { Icon, MenuLink, Section, TextPage } from "@/components/ui/mod.ts";
import { aliasOf, type DisplayName } from "@/engine/match/project.ts";
import { type Device, Devices, listDevices } from "@/features/devices/mod.ts";
import { NameForm } from "@/features/record/mod.ts";
import { page } from "@/handlers/respond.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { type FormError, readFormError } from "@/server/http/form_error.ts";
import { namedSeat } from "@/server/identity/profile.ts";

interface Data {
  displayName: DisplayName;
  devices: Device[];
  formError?: FormError;
}

/** The player's settings: name, language, devices and data. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state } = ctx;
    const [{ name }, devices] = await Promise.all([
      namedSeat(state),
      listDevices(state, state.player),
    ]);
    return page(ctx, state.t("settings.title"), {
      displayName: { alias: aliasOf(state.player), name },
      devices,
      formError: readFormError(ctx),
    });
  },
});

/** The sections of the settings page. */
export default function Settings(
  { data, state: { t, session, timeZone } }: PageProps<Data>,
): JSX.Element {
  return (
    <TextPage heading={t("settings.title")}>
      <div class="card">
        <MenuLink
          href="/language"
          picture={<Icon name="globe" />}
          title={t("language.title")}
          about={t("language.name")}
        />
      </div>
      <NameForm displayName={data.displayName} formError={data.formError} />
      <Devices devices={data.devices} session={session} timeZone={timeZone} />
      <div class="card">
        <MenuLink
          href="/recovery"
          picture={<Icon name="key" />}
          title={t("recovery.title")}
          about={t("recovery.brief")}
        />
      </div>
      <Section heading={t("stored.yours")}>
        <div class="card list">
          <MenuLink href="/about#stored" title={t("stored.heading")} />
          <MenuLink href="/record/download" title={t("stored.download")} />
          <MenuLink href="/record/erase" title={t("erase.link")} />
        </div>
      </Section>
    </TextPage>
  );
}
