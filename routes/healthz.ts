import { methods } from "@/server/http/context.ts";
import { VERSION } from "@/server/version.ts";

/**
 * 200 with the version while the store works; otherwise the store's own 503.
 */
export const handler = methods({
  async GET({ state }) {
    await state.services.store.checkHealth();
    return Response.json({ status: "ok", version: VERSION });
  },
});
