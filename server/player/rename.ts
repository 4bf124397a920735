import { facesPerson } from "../../engine/match/standing.ts";
import { act } from "../games/act.ts";
import { listGames } from "../games/listing.ts";
import {
  friendlySeat,
  hasBeenAskedName,
  saveName,
} from "../identity/profile.ts";
import { unkeyed, type Visit } from "../services.ts";

/**
 * Sets the player's name, also in their newest unfinished games with friends.
 */
export async function rename(visit: Visit, name?: string): Promise<void> {
  await saveName(visit, name);
  const seat = await friendlySeat({ ...visit, isNew: false });
  for (const { id, view } of (await listGames(visit, "open")).games) {
    if (view && facesPerson(view)) {
      await act(unkeyed(visit), id, [{ type: "reseat", seat }]);
    }
  }
}

/**
 * Takes the answer to "Your name?". Skipping it from an old page keeps a name
 * that was chosen since.
 */
export async function answerNamePrompt(
  visit: Visit,
  name?: string,
): Promise<void> {
  if (name || !await hasBeenAskedName(visit)) await rename(visit, name);
}
