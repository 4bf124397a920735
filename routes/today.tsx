import type { JSX } from "preact";
import { TodayPage } from "@/features/today/today_page.tsx";
import { type Day, doneIn, readDay } from "@/features/today/day.ts";
import { page, respond } from "@/handlers/respond.ts";
import { wantsJson } from "@/server/http/accept.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { keepFresh } from "@/server/http/freshness.ts";

/** The player's day: its hunt, its Solitaire, its puzzles and the streak. */
export const handler = methods<Day>({
  async GET(ctx) {
    const { state, state: { t } } = ctx;
    keepFresh(ctx);
    const day = await readDay(state, !wantsJson(ctx.req));
    state.description = t("today.description");
    return respond(ctx, {
      json: { date: day.date, streak: day.streak.days, ...doneIn(day) },
      html: () => page(ctx, t("today.title"), day),
    });
  },
});

/** The Today page. */
export default function Today({ data, state }: PageProps<Day>): JSX.Element {
  return <TodayPage day={data} origin={state.origin} />;
}
