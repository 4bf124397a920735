import type { JSX } from "preact";
import { MenuLink, Section, TextPage } from "@/components/ui/mod.ts";
import { ROOM_DAYS } from "@/features/groups/rooms/store.ts";
import { staticPage } from "@/handlers/respond.ts";
import { GAME_DAYS, PLAYER_DAYS, UNPLAYED_DAYS } from "@/server/days.ts";
import type { PageProps } from "@/server/http/context.ts";

/** Who runs the site, and what it stores. */
export const handler = staticPage("about.title", "about.intro");

/** The admin's contact, and a list of what is stored and for how long. */
export default function About(
  { state: { t, services: { settings: { contact } } } }: PageProps,
): JSX.Element {
  const stored = [
    t("stored.cookies", { days: PLAYER_DAYS }),
    t("stored.games", { days: GAME_DAYS, unplayed: UNPLAYED_DAYS }),
    t("stored.player", { days: PLAYER_DAYS }),
    t("stored.groups", { challenge: GAME_DAYS, room: ROOM_DAYS }),
    t("stored.days"),
    t("stored.recovery"),
    t("stored.counts"),
  ];
  return (
    <TextPage heading={t("about.title")}>
      <p>{t("about.intro")}</p>
      <Section id="contact" heading={t("about.owner")}>
        <p>{t(contact ? "about.report" : "about.noContact")}</p>
        {contact && (
          <p class="font-bold wrap-anywhere">
            <Contact text={contact} />
          </p>
        )}
      </Section>
      <Section id="stored" heading={t("stored.heading")}>
        <ul class="grid list-disc grid-cols-1 gap-1.5 pl-5 marker:text-accent">
          {stored.map((text) => <li>{text}</li>)}
        </ul>
        <p>{t("stored.never")}</p>
        <div class="card list">
          <MenuLink href="/record/download" title={t("stored.download")} />
          <MenuLink href="/record/erase" title={t("erase.link")} />
        </div>
      </Section>
    </TextPage>
  );
}

/**
 * The admin's contact text, with web and e-mail addresses turned into links.
 */
function Contact({ text }: { text: string }): JSX.Element {
  // Splitting with a capture group puts the addresses at the odd indexes.
  const parts = text.split(/(https?:\/\/[^\s<>]*[\w/]|[\w.+-]+@[\w.-]+\w)/);
  return (
    <>
      {parts.map((part, at) =>
        at % 2 === 0
          ? <span>{part}</span>
          : <a href={part.includes("://") ? part : `mailto:${part}`}>{part}</a>
      )}
    </>
  );
}
