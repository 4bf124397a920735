import { UPDATE_HEADER } from "../browser/update.ts";
import { Seascape } from "../components/seascape.tsx";
import { Link } from "../components/ui/link.tsx";
import { Sheet } from "../components/ui/sheet.tsx";
import { Row } from "../components/ui/text.tsx";
import { type Context, wantsJson } from "../server/http/context.ts";
import { refusalFor } from "../server/http/failures.ts";
import { withCookie } from "../server/identity/cookie.ts";
import type { Refusal } from "../server/refusal.ts";

const HEADINGS = {
  404: "error.missing",
  429: "error.tooFast",
  500: "error.ours",
  503: "error.passing",
} as const;

/** Answers whatever a route or a guard has thrown, and every unknown path. */
export async function handler(ctx: Context): Promise<Response> {
  const { req, state } = ctx;
  const refusal = refusalFor(ctx);
  if (wantsJson(req)) return withCookie(state, refusal.toResponse());
  if (req.headers.has(UPDATE_HEADER) || refusal.code === "outdated_page") {
    return withCookie(state, refusal.toResponse(state.t));
  }
  return withCookie(state, await errorPage(ctx, refusal));
}

function errorPage(ctx: Context, refusal: Refusal): Promise<Response> {
  const { req, url, state, state: { t } } = ctx;
  const { status, headers } = refusal;
  state.title = t(HEADINGS[status as keyof typeof HEADINGS] ?? "error.other");
  const game = url.pathname.match(/^\/games\/\w+(?=\/|$)/)?.[0];
  const retry = refusal.mayPass &&
    (req.method === "POST" ? game : url.pathname + url.search);
  return ctx.render(
    <Sheet heading={state.title}>
      <Seascape isWreck />
      <p id="status" role="status">{refusal.inWords(t)}</p>
      <Row>
        {retry && (
          <Link href={retry} class="button primary">{t("error.retry")}</Link>
        )}
        <Link href="/" class={retry ? "button" : "button primary"}>
          {t("nav.toBoard")}
        </Link>
        <Link href="/games#games" class="button">{t("error.games")}</Link>
        {game && status === 404 && (
          <Link href="/recover" class="button">{t("recover.link")}</Link>
        )}
      </Row>
    </Sheet>,
    { status, headers },
  );
}
