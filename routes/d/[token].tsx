import type { JSX } from "preact";
import { AnimalFace } from "@/components/faces.tsx";
import {
  Form,
  Link,
  NameField,
  Note,
  Problem,
  Submit,
} from "@/components/ui/mod.ts";
import type { DisplayName } from "@/engine/match/project.ts";
import { dayFriends } from "@/features/online/mod.ts";
import { readMember } from "@/features/today/circle.ts";
import { hasPlayed } from "@/features/today/daily.ts";
import { dailyNumber } from "@/features/today/daily_store.ts";
import { dayJson, readDay } from "@/features/today/day.ts";
import { findLink, followLink } from "@/features/today/links.ts";
import { orBackTo, page, respond } from "@/handlers/respond.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { isoDate } from "@/server/days.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { type FormError, readFormError } from "@/server/http/form_error.ts";
import { renewSession } from "@/server/identity/cookie.ts";
import { namedSeat, nameIn } from "@/server/identity/profile.ts";
import { adoptName } from "@/server/player/rename.ts";
import { localDate } from "@/server/services.ts";

interface Data {
  sender: DisplayName;
  date: string;
  /** Who opens it: its sender, a friend who compares with them already, or anybody else. */
  reader: "sender" | "friend" | "other";
  asksName: boolean;
  hasHunted: boolean;
  formError?: FormError;
}

/** GET shows whose day a link is to, and writes nothing. POST makes the two friends who compare their days. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state, state: { t } } = ctx;
    const [{ player, day }, friends, own, hasHunted] = await Promise.all([
      findLink(state.services.store, ctx.params.token),
      dayFriends(state),
      namedSeat(state),
      hasPlayed(state, localDate(state)),
    ]);
    const { displayName: sender, days, isOwn } = await readMember(
      state,
      player,
    );
    const { shots = null, aim = null } = days.find((it) =>
      it.day === day
    )?.hunt ?? {};
    const [name, date] = [formatName(t, sender), isoDate(day)];
    state.description = t("today.description");
    return respond(ctx, {
      json: { name: formatName(english, sender), date, shots, aim },
      html: () =>
        page(
          ctx,
          shots
            ? t("dayLink.sank", { name, count: shots })
            : t("dayLink.plays", { name }),
          {
            sender,
            date,
            reader: isOwn
              ? "sender"
              : friends.includes(player)
              ? "friend"
              : "other",
            asksName: !own.name,
            hasHunted,
            formError: readFormError(ctx),
          },
        ),
    });
  },
  POST: (ctx) =>
    orBackTo(ctx, ctx.url.pathname, async () => {
      const { state } = ctx;
      const name = nameIn(state.form);
      const [hasHunted] = await Promise.all([
        hasPlayed(state, localDate(state)),
        followLink(state, ctx.params.token, (it) => adoptName(state, it, name)),
      ]);
      renewSession(state);
      return respond(ctx, {
        json: async () =>
          dayJson(await readDay({ ...state, isNew: false }, true)),
        redirect: hasHunted ? "/today" : "/daily",
      });
    }),
});

export default function DayLink(
  { data, url, state, state: { t } }: PageProps<Data>,
): JSX.Element {
  const { sender, date, reader, asksName, hasHunted, formError } = data;
  const today = localDate(state);
  const isRefused = formError?.problem === t("refused.seat_taken.day");
  return (
    <div class="mx-auto flex min-h-[min(100svh-4rem,38rem)] max-w-sm flex-col gap-3 text-center">
      <div class="grid justify-items-center gap-2 pt-3 [--face:72px]">
        <AnimalFace alias={sender.alias} />
        <h1 class="text-headline/tight font-bold tracking-tight wrap-anywhere">
          {state.title}
        </h1>
        <Note>
          {date === today
            ? !hasHunted && t("dayLink.sameFleet")
            : t("dayLink.otherDay", { date })}
        </Note>
      </div>
      <div class="sea s10 mx-auto aspect-square w-[min(60%,24svh)] [--labels:0px] cramped:hidden" />
      <Problem>{formError?.problem}</Problem>
      <div class="mt-auto grid grid-cols-1 gap-1">
        {reader === "other" && !isRefused
          ? (
            <Form action={url.pathname} class="grid grid-cols-1 gap-2">
              {asksName && (
                <div class="flex text-start">
                  <NameField
                    label={t("friends.name")}
                    value={formError?.typed}
                  />
                </div>
              )}
              <Submit class="button primary min-h-12" aria-describedby="shares">
                {t("dayLink.compare")}
              </Submit>
              <p id="shares" class="text-xs text-faint">
                {t("dayLink.shares", { name: formatName(t, sender) })}
              </p>
              <Link href="/daily" class="button quiet">
                {t("dayLink.justPlay")}
              </Link>
            </Form>
          )
          : (
            <>
              {reader === "sender" && <Note>{t("dayLink.own")}</Note>}
              {reader === "friend" && <Note>{t("friends.compares")}</Note>}
              <Link
                href={hasHunted ? "/today" : "/daily"}
                class="button primary min-h-12"
              >
                {t(hasHunted ? "today.title" : "today.hunt.play")}
              </Link>
            </>
          )}
        {reader === "sender" && (
          <Form action="/today" fields={{ withdraw: "yes" }}>
            <Submit class="button quiet">{t("day.withdraw")}</Submit>
          </Form>
        )}
        {date < today && (
          <Link
            href={`/daily?number=${dailyNumber(date)}`}
            class="button quiet"
          >
            {t("dayLink.thatDay")}
          </Link>
        )}
      </div>
    </div>
  );
}
