import { eraseChallenges } from "../challenges/owning.ts";
import { act } from "../games/act.ts";
import { forgetLink } from "../identity/device_links.ts";
import { listDevices, partDevices } from "../identity/devices.ts";
import { unkeyed, type Visit } from "../services.ts";
import { drainPlayer } from "./drain.ts";

/** Erases all that is stored of a player, on all their devices. */
export async function erasePlayer(visit: Visit): Promise<void> {
  const devices = await listDevices(visit, visit.player);
  await forgetLink(visit);
  await eraseChallenges(visit);
  await drainPlayer(
    visit,
    (id) => act(unkeyed(visit), id, [{ type: "vacate" }]),
  );
  await partDevices(visit, devices);
}
