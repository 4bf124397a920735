import type { JSX } from "preact";
import * as v from "valibot";
import { type DayScores, readScores } from "@/features/today/daily_result.tsx";
import { type Day, dayJson, readDay } from "@/features/today/day.ts";
import { withdrawLinks } from "@/features/today/links.ts";
import { TodayPage } from "@/features/today/today_page.tsx";
import { page, respond } from "@/handlers/respond.ts";
import { wantsJson } from "@/server/http/accept.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { choice, readFields } from "@/server/http/fields.ts";
import { keepFresh } from "@/server/http/freshness.ts";
import { localDate } from "@/server/services.ts";

interface Data {
  day: Day;
  scores: DayScores;
}

const WithdrawForm = v.object({ withdraw: choice(["yes"]) });

/** GET shows the player's day, and their friends'. POST withdraws the links to their days. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state, state: { t } } = ctx;
    keepFresh(ctx, { url: "/today" });
    const [day, scores] = await Promise.all([
      readDay(state, true),
      wantsJson(ctx.req) ? [] : readScores(state.services, localDate(state)),
    ]);
    state.description = t("today.description");
    return respond(ctx, {
      json: dayJson(day),
      html: () => page(ctx, t("today.title"), { day, scores }),
    });
  },
  async POST(ctx) {
    const { withdraw } = readFields(WithdrawForm, ctx.state.form);
    if (withdraw) await withdrawLinks(ctx.state);
    return respond(ctx, {
      json: { withdrawn: !!withdraw },
      redirect: withdraw ? "/today?withdrawn" : "/today",
    });
  },
});

export default function Today(
  { data, state, url }: PageProps<Data>,
): JSX.Element {
  return (
    <TodayPage
      {...data}
      origin={state.origin}
      isWithdrawn={url.searchParams.has("withdrawn")}
    />
  );
}
