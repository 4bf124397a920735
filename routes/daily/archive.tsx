import type { JSX } from "preact";
import * as v from "valibot";
import { Link } from "../../components/ui/link.tsx";
import { Sheet } from "../../components/ui/sheet.tsx";
import { Note, Row } from "../../components/ui/text.tsx";
import { today } from "../../features/daily/board.ts";
import { dailyDate, dailyNumber } from "../../features/daily/calendar.ts";
import { page } from "../../handlers/page.ts";
import { methods, type PageProps } from "../../server/http/context.ts";
import { readQuery, wholeNumber } from "../../server/http/fields.ts";

const PAGE_SIZE = 30;

/** The numbers of past daily boards, newest first. */
export const handler = methods<number[]>({
  GET(ctx) {
    const latest = dailyNumber(today(ctx.state));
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
    return page(ctx, ctx.state.t("archive.title"), numbers, { boards });
  },
});

/** A tile for each. */
export default function Archive(
  { data, url, state: { t } }: PageProps<number[]>,
): JSX.Element {
  const oldest = data.at(-1) ?? 1;
  return (
    <Sheet heading={t("archive.title")}>
      <Note>{t(data.length ? "archive.about" : "archive.empty")}</Note>
      <div class="flex flex-wrap gap-1.5 *:grow *:basis-24">
        {data.map((number) => (
          <Link href={`/daily?number=${number}`} class="button py-2">
            #{number}{" "}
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
    </Sheet>
  );
}
