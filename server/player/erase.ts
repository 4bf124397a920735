import { eraseChallenges } from "../../features/challenges/owning.ts";
import { listDevices, partDevices } from "../../features/devices/devices.ts";
import { forgetLink } from "../../features/devices/links.ts";
import { act } from "../games/act.ts";
import { unkeyed, type Visit } from "../services.ts";
import { drainPlayer } from "./release_games.ts";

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
