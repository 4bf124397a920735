import { methods } from "../server/http/context.ts";
import { keys } from "../server/store/keys.ts";

/** 200 while the store answers a read; otherwise the store's own 503. */
export const handler = methods({
  async GET({ state }) {
    await state.services.store.get(keys.probe("health"));
    return Response.json({ status: "ok" });
  },
});
