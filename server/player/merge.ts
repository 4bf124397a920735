import { act } from "../games/act.ts";
import { adoptAttempt } from "../games/attempts.ts";
import { friendlySeat } from "../identity/profile.ts";
import { unkeyed, type Visit } from "../services.ts";
import { keys } from "../store/keys.ts";
import { moveKey, moveKeys, releaseGames } from "./clearing.ts";

/**
 * When two players turn out to be one person, gives all that the first has to
 * the second.
 */
export async function mergePlayer(visit: Visit, into: string): Promise<void> {
  const heir = { ...visit, player: into, isNew: false };
  await moveKey(heir, keys.profile(visit.player), keys.profile.lifetime);
  const seat = await friendlySeat(heir);
  await releaseGames(visit, async (id) => {
    await adoptAttempt(
      heir,
      await act(unkeyed(visit), id, [{ type: "reseat", seat }]),
    );
  });
  await moveKeys(visit, heir, keys.resumed);
  for (const { player } of visit.services.features) {
    await player?.merge(visit, heir);
  }
}
