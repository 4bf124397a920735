import * as v from "valibot";
import { signOut } from "../../features/devices/devices.ts";
import { methods, seeOther, wantsJson } from "../../server/http/context.ts";
import { readFields, text } from "../../server/http/fields.ts";

/** Signs one of the player's devices out. */
export const handler = methods({
  async POST({ req, state }) {
    await signOut(
      state,
      readFields(v.object({ device: text }), state.form).device ?? "",
    );
    return wantsJson(req)
      ? Response.json({ signedOut: true })
      : seeOther("/record#devices");
  },
});
