import type { JSX } from "preact";
import { Form } from "../../components/ui/form.tsx";
import { Note, Section } from "../../components/ui/text.tsx";
import { useWords } from "../../components/ui/words.ts";
import type { Persona } from "../../engine/match/project.ts";
import { personaName } from "../../messages/aliases.ts";
import type { Notice } from "../../server/http/notice.ts";
import type { Device } from "./devices.ts";

/** The player's name, and the form that changes it. */
export function NameForm(
  { persona, notice }: { persona: Persona; notice?: Notice },
): JSX.Element {
  const t = useWords();
  const alias = personaName(t, { alias: persona.alias });
  return (
    <Form
      action="/record/name"
      class="flex flex-wrap items-end gap-x-2 gap-y-1"
    >
      <label class="grid min-w-0 grow basis-36 gap-0.5">
        <b class="text-sm text-faint">{t("name.label")}</b>
        <input
          type="text"
          name="name"
          value={notice?.typed ?? persona.name}
          placeholder={alias}
          autocomplete="nickname"
          aria-invalid={notice ? "true" : undefined}
          aria-describedby="name-note"
          class="field w-full"
        />
      </label>
      <button type="submit" class="button">{t("name.save")}</button>
      <p
        id="name-note"
        class={`basis-full text-sm ${notice ? "text-alarm" : "text-faint"}`}
      >
        {notice?.problem ?? t("name.about", { alias })}
      </p>
    </Form>
  );
}

/** The devices that share this record, and the way to add one. */
export function Devices(
  { devices, session }: { devices: Device[]; session: string },
): JSX.Element {
  const t = useWords();
  return (
    <Section id="devices" heading={t("devices.heading")}>
      {devices.length > 1 && (
        <ul class="grid grid-cols-1 gap-1.5">
          {devices.map(({ label, added, handle, session: id }) => (
            <li class="flex flex-wrap items-center gap-2 rounded-2xl border border-line bg-card px-3 py-2">
              <div class="grow">
                <b>{label || t("devices.unknown")}</b>
                <Note>
                  {t.sentences(
                    id === session && t("devices.thisOne"),
                    t("devices.added", { date: added }),
                  )}
                </Note>
              </div>
              <Form
                action="/devices/sign-out"
                fields={{ device: handle }}
                class="guarded"
              >
                <button type="submit" class="button">
                  {t("devices.signOut")} <span class="sr-only">{label}</span>
                </button>
              </Form>
            </li>
          ))}
        </ul>
      )}
      <Form action="/devices" class="guarded">
        <button type="submit" class="button">{t("devices.add")}</button>
      </Form>
    </Section>
  );
}
