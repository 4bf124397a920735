import type { JSX } from "preact";
import {
  Form,
  Icon,
  MenuLink,
  Section,
  Submit,
  TextPage,
} from "@/components/ui/mod.ts";
import { aliasOf, type DisplayName } from "@/engine/match/project.ts";
import { type Device, listDevices } from "@/features/player/devices.ts";
import { Devices, NameForm } from "@/features/player/settings_forms.tsx";
import { TAP_TWICE_COOKIE } from "@/handlers/aiming.ts";
import { page } from "@/handlers/respond.ts";
import { methods, type PageProps, seeOther } from "@/server/http/context.ts";
import { type FormError, readFormError } from "@/server/http/form_error.ts";
import { namedSeat } from "@/server/identity/profile.ts";

interface Data {
  displayName: DisplayName;
  devices: Device[];
  formError?: FormError;
}

/** The player's settings: name, language, devices and data. */
export const handler = methods<Data>({
  POST({ state }) {
    state.newCookies[TAP_TWICE_COOKIE] = state.form["tap-twice"] === "yes"
      ? "yes"
      : "";
    return seeOther("/settings");
  },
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
  { data, url, state: { t, session, timeZone, cookies } }: PageProps<Data>,
): JSX.Element {
  const tapsTwice = !!cookies[TAP_TWICE_COOKIE];
  return (
    <TextPage heading={t("settings.title")}>
      <div class="card list">
        <MenuLink
          href="/language"
          picture={<Icon name="globe" />}
          title={t("language.title")}
          about={t("language.name")}
        />
        <Form action="/settings">
          <Submit
            name="tap-twice"
            value={tapsTwice ? "no" : "yes"}
            aria-pressed={tapsTwice}
            class="menu-link"
          >
            <Icon name="sight" />
            <span class="min-w-0 grow">
              <b>{t("tapTwice.title")}</b> <small>{t("tapTwice.about")}</small>
            </span>
            <i class="switch" />
          </Submit>
        </Form>
      </div>
      <NameForm
        displayName={data.displayName}
        formError={data.formError}
        isSaved={url.searchParams.has("saved")}
      />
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
