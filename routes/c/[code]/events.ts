import { challengeAt, resultsTopic } from "@/features/challenges/queries.ts";
import { methods } from "@/server/http/context.ts";

/** Server-sent events that say when the results have changed. */
export const handler = methods({
  async GET({ req, state, params }) {
    const { code } = await challengeAt(state, params.code);
    return state.services.live.open([resultsTopic(code)], state, req);
  },
});
