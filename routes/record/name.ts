import * as v from "valibot";
import { orBackTo, respond } from "@/handlers/respond.ts";
import { methods, pathWithin } from "@/server/http/context.ts";
import { readFields, text } from "@/server/http/fields.ts";
import { nameIn } from "@/server/identity/profile.ts";
import { answerNamePrompt, rename } from "@/server/player/rename.ts";

/** Sent by the name prompt on the game pages of earlier releases. */
const PromptFields = v.object({ back: text, skip: text });

/**
 * Chooses the name that friends see; an empty one goes back to the generated
 * name.
 */
export const handler = methods({
  POST(ctx) {
    const { state, state: { form } } = ctx;
    const { back, skip } = readFields(PromptFields, form);
    const path = back && pathWithin(state.origin, back);
    return orBackTo(ctx, path || "/settings", async () => {
      const name = skip ? undefined : nameIn(form);
      await (back ? answerNamePrompt : rename)(state, name);
      return respond(ctx, {
        json: { name: name ?? null },
        redirect: path || "/settings?saved",
      });
    });
  },
});
