import type { JSX } from "preact";
import {
  Form,
  Link,
  NameField,
  Note,
  Section,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import type { DisplayName } from "@/engine/match/project.ts";
import type { Device } from "@/features/player/devices.ts";
import { formatName } from "@/messages/player_names.ts";
import { wallClock } from "@/server/days.ts";
import type { FormError } from "@/server/http/form_error.ts";

export function NameForm(
  { displayName, formError, isSaved }: {
    displayName: DisplayName;
    isSaved: boolean;
    formError?: FormError;
  },
): JSX.Element {
  const t = useTranslator();
  const alias = formatName(t, { alias: displayName.alias });
  return (
    <Form
      action="/record/name"
      class="flex flex-wrap items-end gap-x-2 gap-y-1"
    >
      <NameField
        label={t("name.label")}
        value={formError?.typed ?? displayName.name}
        placeholder={alias}
        aria-invalid={formError ? "true" : undefined}
        aria-describedby="name-note"
      />
      <Submit>{t("name.save")}</Submit>
      <p
        id="name-note"
        class={`basis-full text-sm ${formError ? "text-accent" : "text-faint"}`}
      >
        {isSaved && (
          <b role="status" class="text-good">{`${t("name.saved")} `}</b>
        )}
        {formError?.problem ?? t("name.about", { alias })}
      </p>
    </Form>
  );
}

/** The player's devices, and the button that adds one. */
export function Devices(
  { devices, session, timeZone }: {
    devices: Device[];
    session: string;
    timeZone?: string;
  },
): JSX.Element {
  const t = useTranslator();
  return (
    <Section id="devices" heading={t("devices.heading")}>
      {devices.length > 1 && (
        <ul class="card list">
          {devices.map(({ label, added, handle, session: id }) => (
            <li class="flex flex-wrap items-center gap-2 px-3 py-2">
              <div class="grow">
                <b>{label || t("devices.unknown")}</b>
                <Note>
                  {t.sentences(
                    id === session && t("devices.thisOne"),
                    t("devices.added", { date: wallClock(added, timeZone) }),
                  )}
                </Note>
              </div>
              <Link href={`/devices/sign-out?device=${handle}`} class="button">
                {t("devices.signOut")} <span class="sr-only">{label}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      <Form action="/devices" class="guarded">
        <Submit>{t("devices.add")}</Submit>
      </Form>
    </Section>
  );
}
