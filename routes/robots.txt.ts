import { methods } from "@/server/http/context.ts";

/**
 * Invitations, rooms and shared games are not barred here: a crawler must fetch
 * one to see its `noindex`, and to draw a link's preview.
 */
export const handler = methods({
  GET: ({ state: { origin } }) =>
    new Response(
      [
        "User-agent: *",
        "Disallow: /games/",
        "Disallow: /devices/",
        "Disallow: /record",
        `Sitemap: ${origin}/sitemap.xml`,
        "",
      ].join("\n"),
      { headers: { "content-type": "text/plain; charset=utf-8" } },
    ),
});
