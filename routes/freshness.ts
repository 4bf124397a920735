import { methods } from "@/server/http/context.ts";
import { freshnessOf } from "@/server/http/freshness.ts";

/** Lets a page that was left open find out whether it is out of date. */
export const handler = methods({
  GET: async ({ state }) => Response.json(await freshnessOf(state)),
});
