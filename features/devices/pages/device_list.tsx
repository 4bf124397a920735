import type { JSX } from "preact";
import {
  Form,
  Link,
  Note,
  Section,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import type { Device } from "@/features/devices/queries.ts";
import { wallClock } from "@/server/days.ts";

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
