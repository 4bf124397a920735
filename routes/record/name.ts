import { orBackTo, respond } from "@/handlers/respond.ts";
import { methods } from "@/server/http/context.ts";
import { nameIn } from "@/server/identity/profile.ts";
import { rename } from "@/server/player/rename.ts";

/** Chooses the name that friends see; an empty one goes back to the generated name. */
export const handler = methods({
  POST: (ctx) =>
    orBackTo(ctx, "/settings", async () => {
      const name = nameIn(ctx.state.form);
      await rename(ctx.state, name);
      return respond(ctx, {
        json: { name: name ?? null },
        redirect: "/settings?saved",
      });
    }),
});
