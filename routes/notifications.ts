import * as v from "valibot";
import { UPDATE_HEADER } from "../browser/update.ts";
import {
  subscribe,
  unsubscribe,
} from "../features/notifications/subscriptions.ts";
import { methods, seeOther, wantsJson } from "../server/http/context.ts";
import { choice, readFields } from "../server/http/fields.ts";
import { renewSession } from "../server/identity/cookie.ts";

const OffField = v.object({ off: choice(["yes"]) });

/** Begins this browser's notices, or with `off` ends them. */
export const handler = methods({
  async POST({ req, state }) {
    const { off } = readFields(OffField, state.form);
    const { player, session, services } = state;
    await (off
      ? services.store.transact(
        player,
        (it) => unsubscribe(it, player, session),
      )
      : subscribe(state));
    renewSession(state);
    return wantsJson(req) || req.headers.has(UPDATE_HEADER)
      ? Response.json({ subscribed: !off })
      : seeOther("/record");
  },
});
