import { Seascape } from "@/components/seascape.tsx";
import { Link, Row, TextPage } from "@/components/ui/mod.ts";
import { wantsJson, wantsUpdate } from "@/server/http/accept.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { refusalFor } from "@/server/http/failures.ts";
import { withCookie } from "@/server/identity/cookie.ts";
import type { Refusal } from "@/server/refusal.ts";

const HEADINGS = {
  404: "error.missing",
  429: "error.tooFast",
  500: "error.ours",
  503: "error.passing",
} as const;

/** Answers whatever a route or a guard has thrown, and every unknown path. */
export async function handler(ctx: RouteContext): Promise<Response> {
  const { req, state } = ctx;
  const refusal = refusalFor(ctx);
  if (wantsJson(req)) return withCookie(ctx, refusal.toResponse());
  if (wantsUpdate(req)) {
    return withCookie(ctx, refusal.toResponse(state.t));
  }
  return withCookie(ctx, await errorPage(ctx, refusal));
}

function errorPage(ctx: RouteContext, refusal: Refusal): Promise<Response> {
  const { req, url, state, state: { t } } = ctx;
  const { status, headers } = refusal;
  state.title = t(HEADINGS[status as keyof typeof HEADINGS] ?? "error.other");
  const game = url.pathname.match(/^\/games\/\w+(?=\/|$)/)?.[0];
  const retry = refusal.isTemporary &&
    (req.method === "POST" ? game : url.pathname + url.search);
  return ctx.render(
    <TextPage heading={state.title}>
      <Seascape isWreck />
      <p id="status" role="status">{refusal.translate(t)}</p>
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
    </TextPage>,
    { status, headers },
  );
}
