import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { methods } from "@/server/http/context.ts";
import { addressesOf, PUBLIC_PATHS } from "@/server/http/indexing.ts";

/** Every public page, in every language. */
export const handler = methods({
  GET({ state: { origin } }) {
    const addresses = PUBLIC_PATHS.flatMap((
      path,
    ) => [...addressesOf(origin, path).values()]);
    const sitemap = h(
      "urlset",
      { xmlns: "http://www.sitemaps.org/schemas/sitemap/0.9" },
      addresses.map((address) => h("url", null, h("loc", null, address))),
    );
    return new Response(
      `<?xml version="1.0" encoding="UTF-8"?>\n${renderToString(sitemap)}\n`,
      { headers: { "content-type": "application/xml" } },
    );
  },
});
