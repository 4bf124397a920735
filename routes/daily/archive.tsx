import type { JSX } from "preact";
import * as v from "valibot";
import { Icon, Link, Note, Row, TextPage } from "@/components/ui/mod.ts";
import { hasPlayed } from "@/features/today/daily.ts";
import { dailyDate, dailyNumber } from "@/features/today/daily_store.ts";
import { page, respond } from "@/handlers/respond.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { readQuery, wholeNumber } from "@/server/http/fields.ts";
import { keepFresh } from "@/server/http/freshness.ts";
import { localDate } from "@/server/services.ts";

const PAGE_SIZE = 30;

interface Data {
  numbers: number[];
  played: boolean[];
}

/** The numbers of past daily boards, newest first. */
export const handler = methods<Data>({
  GET(ctx) {
    const latest = dailyNumber(localDate(ctx.state));
    const { before = latest } = readQuery(
      v.object({ before: wholeNumber(1, latest) }),
      ctx.url,
    );
    const numbers = Array.from(
      { length: Math.min(PAGE_SIZE, before - 1) },
      (_, index) => before - 1 - index,
    );
    const boards = numbers.map((number) => ({
      number,
      date: dailyDate(number),
    }));
    return respond(ctx, {
      json: { boards },
      async html() {
        keepFresh(ctx);
        const played = await Promise.all(
          boards.map(({ date }) => hasPlayed(ctx.state, date)),
        );
        return page(ctx, ctx.state.t("archive.title"), { numbers, played });
      },
    });
  },
});

/** A link to each past board, ticked if the player has played it. */
export default function Archive(
  { data: { numbers, played }, url, state: { t } }: PageProps<Data>,
): JSX.Element {
  const oldest = numbers.at(-1) ?? 1;
  return (
    <TextPage heading={t("archive.title")}>
      <Note>{t(numbers.length ? "archive.about" : "archive.empty")}</Note>
      <div class="flex flex-wrap gap-1.5 *:grow *:basis-24">
        {numbers.map((number, at) => (
          <Link
            href={`/daily?number=${number}`}
            class="button flex-col gap-0 py-2"
          >
            <span class="flex gap-1">
              #{number}
              {played[at] && (
                <span class="text-good">
                  <Icon name="tick" label={t("daily.played")} />
                </span>
              )}
            </span>{" "}
            <small class="text-xs font-normal text-faint">
              {t("archive.date", { date: dailyDate(number) })}
            </small>
          </Link>
        ))}
      </div>
      <Row>
        <Link href="/daily" class="button primary">{t("archive.today")}</Link>
        {url.searchParams.has("before") && (
          <Link href={url.pathname} class="button">{t("list.newest")}</Link>
        )}
        {oldest > 1 && (
          <Link href={`?before=${oldest}`} class="button">
            {t("list.older")}
          </Link>
        )}
      </Row>
    </TextPage>
  );
}
