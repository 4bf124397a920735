import { makeLink } from "@/features/player/linking.ts";
import { deviceLabel, listDevices } from "@/features/player/devices.ts";
import { respond } from "@/handlers/respond.ts";
import { methods } from "@/server/http/context.ts";
import { renewSession } from "@/server/identity/cookie.ts";

/** GET lists the player's devices. POST makes a link that adds one. */
export const handler = methods({
  async GET(ctx) {
    const { state } = ctx;
    const devices = (await listDevices(state, state.player)).map((
      { handle, label, added, session },
    ) => ({
      device: handle,
      label,
      added: new Date(added).toISOString(),
      current: session === state.session,
    }));
    return respond(ctx, { json: { devices }, redirect: "/settings#devices" });
  },
  async POST(ctx) {
    const { state } = ctx;
    const link = `/devices/${await makeLink(state, deviceLabel(ctx.req))}`;
    renewSession(state);
    return respond(ctx, { json: { link }, redirect: link });
  },
});
