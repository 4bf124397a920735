import * as v from "valibot";
import { orBackTo } from "../../handlers/page.ts";
import { methods, seeOther, wantsJson } from "../../server/http/context.ts";
import { readFields, text } from "../../server/http/fields.ts";
import { tidyName } from "../../server/identity/profile.ts";
import { rename } from "../../server/player/rename.ts";

/**
 * Chooses the name that friends see; an empty one goes back to the generated
 * name.
 */
export const handler = methods({
  POST: (ctx) =>
    orBackTo(ctx, "/settings", async () => {
      const name = tidyName(
        readFields(v.object({ name: text }), ctx.state.form).name ?? "",
      );
      await rename(ctx.state, name);
      return wantsJson(ctx.req)
        ? Response.json({ name: name ?? null })
        : seeOther("/settings");
    }),
});
