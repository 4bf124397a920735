import * as v from "valibot";
import { MUTED_COOKIE } from "@/browser/update.ts";
import { methods } from "@/server/http/context.ts";
import { choice, readFields } from "@/server/http/fields.ts";

/** Remembers in this browser whether the game makes sounds. */
export const handler = methods({
  POST({ state }) {
    const { sound } = readFields(
      v.object({ sound: choice(["on", "off"]) }),
      state.form,
    );
    state.newCookies[MUTED_COOKIE] = sound === "off" ? "yes" : "";
    return new Response(null, { status: 204 });
  },
});
