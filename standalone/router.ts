import { join } from "node:path";
import { type Context as HonoContext, Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { type ComponentType, h, type VNode } from "preact";
import type {
  Fetch,
  Handlers,
  PageProps,
  RequestState,
  RouteContext,
} from "@/server/http/context.ts";
import type { Services } from "@/server/services.ts";
import { filesIn, importFile, OUTPUT, ROOT } from "@/standalone/files.ts";
import { renderPage } from "@/standalone/render.ts";

type Step = (ctx: RouteContext) => Promise<Response>;
type Env = { Bindings: RouteContext["info"] };

interface RouteFile {
  handler: Handlers<unknown>;
  default: ComponentType<Omit<PageProps<unknown>, "Component">>;
}

/** Mounts static/, the bundled islands and routes/ on Hono. */
export async function mountRoutes(services: Services): Promise<Fetch> {
  const middleware = await importFile<{ handler: Step[] }>(
    "routes/_middleware.ts",
  );
  const errors = await importFile<{ handler: Step }>("routes/_error.tsx");

  const endingIn = (last: Step) => async (hono: HonoContext<Env>) => {
    const steps = [...middleware.handler, last];
    const ctx: RouteContext = {
      req: hono.req.raw,
      url: new URL(hono.req.url),
      params: hono.req.param(),
      info: hono.env,
      state: { services } as RequestState,
      error: null,
      next: () => steps.shift()!(ctx),
      render: (page, init) => Promise.resolve(renderPage(ctx, page, init)),
    };
    try {
      return await ctx.next();
    } catch (error) {
      ctx.error = error;
      return errors.handler(ctx);
    }
  };

  const app = new Hono<Env>({ strict: false });
  await mountFiles(app, "static", "", "no-store");
  await mountFiles(app, `${OUTPUT}/js`, "/js", "immutable");
  // As on Fresh, a fixed name comes before a parameter.
  const files = filesIn("routes").filter((it) => !it.startsWith("_"))
    .sort((a, b) => a.split("[").length - b.split("[").length);
  for (const file of files) {
    // A route is loaded when it is first asked for, so that the server starts sooner.
    let route: Promise<RouteFile> | undefined;
    const path = `/${file}`.replace(/(\/index)?\.tsx?$/, "")
      .replace(/\[(\w+)\]/g, ":$1");
    app.all(
      path || "/",
      endingIn(async (ctx) =>
        answer(ctx, await (route ??= importFile(`routes/${file}`)))
      ),
    );
  }
  app.notFound(endingIn(() => Promise.reject({ status: 404 })));
  return async (request, info) => await app.fetch(request, info);
}

async function answer(ctx: RouteContext, route: RouteFile): Promise<Response> {
  const result = await route.handler
    [ctx.req.method === "POST" ? "POST" : "GET"](ctx);
  if (result instanceof Response) return result;
  const { state, url } = ctx;
  const page = h(route.default, { data: result.data, state, url });
  return ctx.render(page as VNode, result);
}

async function mountFiles(
  app: Hono<Env>,
  folder: string,
  prefix: string,
  caching: string,
): Promise<void> {
  for (const file of filesIn(folder)) {
    const body = await Deno.readFile(join(ROOT, folder, file));
    const headers = {
      "content-type": getMimeType(file) ?? "application/octet-stream",
      "cache-control": caching,
    };
    app.get(`${prefix}/${file}`, () => new Response(body, { headers }));
  }
}
