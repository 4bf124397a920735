import type { JSX } from "preact";
import { DoorLink } from "../components/ui/door.tsx";
import { Sheet } from "../components/ui/sheet.tsx";
import { Section } from "../components/ui/text.tsx";
import { ROOM_DAYS } from "../features/rooms/storage.ts";
import { page } from "../handlers/page.ts";
import { GAME_DAYS, PLAYER_DAYS, UNPLAYED_DAYS } from "../server/days.ts";
import { methods, type PageProps } from "../server/http/context.ts";

/** Who runs the site, and what it stores. */
export const handler = methods<null>({
  GET(ctx) {
    ctx.state.description = ctx.state.t("about.intro");
    return page(ctx, ctx.state.t("about.title"), null);
  },
});

/** The owner's contact, then each thing that is stored, with how long. */
export default function About(
  { state: { t, services: { settings: { contact } } } }: PageProps,
): JSX.Element {
  const stored = [
    t("stored.cookies", { days: PLAYER_DAYS }),
    t("stored.games", { days: GAME_DAYS, unplayed: UNPLAYED_DAYS }),
    t("stored.player", { days: PLAYER_DAYS }),
    t("stored.groups", { challenge: GAME_DAYS, room: ROOM_DAYS }),
    t("stored.recovery"),
    t("stored.counts"),
  ];
  return (
    <Sheet heading={t("about.title")}>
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
          <DoorLink href="/record/download" title={t("stored.download")} />
          <DoorLink href="/record/erase" title={t("erase.link")} />
        </div>
      </Section>
    </Sheet>
  );
}

/** The owner's words, with each web or e-mail address in them as a link. */
function Contact({ text }: { text: string }): JSX.Element {
  // Splitting by a group puts each address at an odd place.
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
