import type { JSX } from "preact";
import { DRAWN_HEADER } from "../browser/update.ts";
import { Link } from "../components/link.tsx";
import { Sheet } from "../components/sheet.tsx";
import { type Context, wantsJson } from "../server/http/context.ts";
import { refusalFor } from "../server/http/failures.ts";
import { withCookie } from "../server/http/session.ts";

const HEADINGS: Record<number, string> = {
  404: "Not on the chart",
  429: "Slow down a little",
  500: "Something went wrong",
  503: "Please try again",
};

/** Answers whatever a route or a guard has thrown, and every unknown path. */
export async function handler(ctx: Context): Promise<Response> {
  const { req, url, state } = ctx;
  const refusal = refusalFor(ctx);
  if (wantsJson(req) || req.headers.has(DRAWN_HEADER)) {
    return withCookie(state, refusal.toResponse());
  }
  const { status, headers, message } = refusal;
  state.title = HEADINGS[status] ?? "That did not work";
  const passes = status >= 500 || status === 429;
  const game = url.pathname.match(/^\/games\/\w+(?=\/|$)/)?.[0];
  const retry = req.method === "POST" ? game : url.pathname + url.search;
  const page = (
    <Problem
      heading={state.title}
      message={message}
      retry={passes ? retry : undefined}
    />
  );
  return withCookie(state, await ctx.render(page, { status, headers }));
}

interface ProblemProps {
  heading: string;
  message: string;
  retry?: string;
}

function Problem({ heading, message, retry }: ProblemProps): JSX.Element {
  return (
    <Sheet heading={heading}>
      <p id="status" role="status">{message}</p>
      <p class="row">
        {retry && <Link href={retry} class="button solid">Try again</Link>}
        <Link href="/" class={retry ? "button" : "button solid"}>
          Go to the board
        </Link>
        <Link href="/games#games" class="button">Your games</Link>
      </p>
    </Sheet>
  );
}
