import { facesPerson } from "@/engine/match/standing.ts";
import { actAlways } from "@/server/games/act.ts";
import { listGames } from "@/server/games/listing.ts";
import type { RequestState } from "@/server/http/context.ts";
import {
  hasBeenAskedName,
  namedSeat,
  saveName,
} from "@/server/identity/profile.ts";
import { inBackground } from "@/server/refusal.ts";
import { backgroundContext, type RequestContext } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";
import { Transaction } from "@/server/store/transaction.ts";

/**
 * Sets the player's name, also in their newest unfinished games with friends.
 */
export async function rename(
  context: RequestContext,
  name?: string,
): Promise<void> {
  await saveName(context, name);
  await renameInGames(context);
}

async function renameInGames(context: RequestContext): Promise<void> {
  const seat = await namedSeat({ ...context, isNew: false });
  for (const { id, view } of (await listGames(context, "open")).games) {
    if (view && facesPerson(view)) {
      await actAlways(context, id, { type: "reseat", seat });
    }
  }
}

/**
 * Saves the answer to the name prompt. Skipping it on a stale page does not
 * remove a name that was chosen since.
 */
export async function answerNamePrompt(
  context: RequestContext,
  name?: string,
): Promise<void> {
  if (name || !await hasBeenAskedName(context)) await rename(context, name);
}

/**
 * Keeps a name that was given on joining something, unless the player has chosen
 * one already.
 */
export async function adoptName(
  state: RequestState,
  transaction: Transaction,
  name?: string,
): Promise<void> {
  if (!name) return;
  const key = tables.profile(state.player);
  const profile = await transaction.get(key);
  if (profile?.name) return;
  transaction.set(key, { ...profile, name });
  transaction.afterCommit(() =>
    inBackground(
      state.services.shutdown.track(
        renameInGames(backgroundContext(state.services, state.player)),
      ),
    )
  );
}
