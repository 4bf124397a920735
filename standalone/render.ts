import { type ComponentType, h, options, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import type { PageProps, RouteContext } from "@/server/http/context.ts";
import { filesIn, importFile, OUTPUT } from "@/standalone/files.ts";

type Props = Record<string, unknown>;

type Frame = { default: ComponentType<PageProps> };
const { default: App } = await importFile<Frame>("routes/_app.tsx");
const { default: Layout } = await importFile<Frame>("routes/_layout.tsx");

/** The scripts that the page being rendered needs. Rendering is synchronous. */
const scripts = new Set<string>();
const hosts = new Map<unknown, ComponentType<Props>>();

for (const file of filesIn("islands")) {
  const { default: Island } = await importFile<
    { default: (props: Props) => VNode }
  >(`islands/${file}`);
  const prefix = file.replace(/\.tsx$/, "-");
  const script = filesIn(`${OUTPUT}/js`).find((it) => it.startsWith(prefix));
  // Use a copy of the function, or the hook below would wrap it again for ever.
  const Inner = Island.bind(null);
  hosts.set(Island, (props) => {
    scripts.add(`<script type="module" src="/js/${script}"></script>`);
    const marks = { "data-island": file, "data-props": JSON.stringify(props) };
    return h("div", marks, h(Inner, props));
  });
}

const previousHook = options.vnode;
options.vnode = (vnode) => {
  if (typeof vnode.type === "function") {
    vnode.type = hosts.get(vnode.type) as VNode["type"] ?? vnode.type;
  }
  previousHook?.(vnode);
};

/**
 * A page inside `_layout` and `_app`, with the scripts of the islands that are
 * on it.
 */
export function renderPage(
  { state, url }: RouteContext,
  page: VNode,
  init: ResponseInit = {},
): Response {
  scripts.clear();
  const props = { state, url, data: undefined };
  const laidOut = h(Layout, { ...props, Component: () => page });
  const html = renderToString(h(App, { ...props, Component: () => laidOut }));
  const end = html.lastIndexOf("</body>");
  const headers = new Headers(init.headers);
  headers.set("content-type", "text/html; charset=utf-8");
  return new Response(
    `<!DOCTYPE html>${html.slice(0, end)}${[...scripts].join("")}${
      html.slice(end)
    }`,
    { status: init.status, headers },
  );
}
