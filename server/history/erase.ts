import { act } from "../games/act.ts";
import { listDevices, partDevices } from "../identity/devices.ts";
import type { Visit } from "../services.ts";
import { drainPlayer } from "./drain.ts";
import { forgetLink } from "../identity/device_links.ts";
import { eraseChallenges } from "../challenges/owning.ts";

/** Erases all that is stored of a player, on all their devices. */
export async function erasePlayer(visit: Visit): Promise<void> {
  const devices = await listDevices(visit, visit.player);
  await forgetLink(visit);
  await eraseChallenges(visit);
  await drainPlayer(visit, (id) => act(visit, id, [{ type: "vacate" }]));
  await partDevices(visit, devices);
}
