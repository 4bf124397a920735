import { deviceLabel, listDevices } from "../../features/devices/devices.ts";
import { makeLink } from "../../features/devices/links.ts";
import { methods, seeOther, wantsJson } from "../../server/http/context.ts";
import { renewSession } from "../../server/identity/cookie.ts";

/** The player's devices, and a link that adds one. */
export const handler = methods({
  async GET({ req, state }) {
    if (!wantsJson(req)) return seeOther("/settings#devices");
    const devices = (await listDevices(state, state.player)).map((
      { handle, label, added, session },
    ) => ({
      device: handle,
      label,
      added: new Date(added).toISOString(),
      current: session === state.session,
    }));
    return Response.json({ devices });
  },
  async POST({ req, state }) {
    const link = `/devices/${await makeLink(
      state,
      deviceLabel(req.headers.get("user-agent")),
    )}`;
    renewSession(state);
    return wantsJson(req) ? Response.json({ link }) : seeOther(link);
  },
});
