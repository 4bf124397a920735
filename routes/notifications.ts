import * as v from "valibot";
import {
  subscribe,
  subscriptionsTable,
  unsubscribe,
} from "@/features/online/subscriptions.ts";
import { respond } from "@/handlers/respond.ts";
import { wantsUpdate } from "@/server/http/accept.ts";
import { methods } from "@/server/http/context.ts";
import { choice, readFields } from "@/server/http/fields.ts";
import { renewSession } from "@/server/identity/cookie.ts";

const OffField = v.object({ off: choice(["yes"]) });

/** Subscribes this browser to notifications, or with `off` unsubscribes it. */
export const handler = methods({
  async POST(ctx) {
    const { state } = ctx;
    const { off } = readFields(OffField, state.form);
    const { player, session, services } = state;
    await (off
      ? services.store.transact(
        subscriptionsTable(player),
        (it) => unsubscribe(it, player, session),
      )
      : subscribe(state));
    renewSession(state);
    const json = { subscribed: !off };
    return wantsUpdate(ctx.req)
      ? Response.json(json)
      : respond(ctx, { json, redirect: "/record" });
  },
});
