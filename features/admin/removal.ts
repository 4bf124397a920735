import { playerNames } from "@/components/names.ts";
import { project } from "@/engine/match/project.ts";
import { english } from "@/messages/languages.ts";
import { readCode } from "@/server/codes.ts";
import type { Removable } from "@/server/feature.ts";
import { act } from "@/server/games/act.ts";
import { findGame, playersIn } from "@/server/games/load.ts";
import { invitePath } from "@/server/games/view.ts";
import { isId } from "@/server/ids.ts";
import { backgroundContext, type Services } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";

/**
 * What an address, a path or a bare code leads to. Throws if that is nothing.
 */
export async function findRemovable(
  services: Services,
  link: string,
): Promise<Removable> {
  const [, section, id] =
    link.match(/(?:^|\/)(c|rooms|join|watch)\/([\w-]+)/) ?? [];
  if (!section && !readCode(link)) {
    const expected =
      "a challenge (/c/…), a room (/rooms/…), an invitation (/join/…) or a shared game (/watch/…)";
    throw new Error(`${JSON.stringify(link)} is not a link to ${expected}.`);
  }
  for (const feature of services.features) {
    const found = await feature.findRemovable?.(
      services,
      section ?? "c",
      id ?? link,
    );
    if (found) return found;
  }
  throw new Error(
    `nothing is at ${link}. It may have expired or been removed, or BATTLESHIP_DB may name another store.`,
  );
}

/**
 * The invitation at a link. Invitations belong to the core, so no other feature
 * looks for them.
 */
export async function findRemovableInvitation(
  services: Services,
  section: string,
  token: string,
): Promise<Removable | undefined> {
  if (section !== "join" || !isId(token)) return undefined;
  const game = await findGame(
    services,
    await services.store.get(tables.invitation(token)) ?? "",
  );
  if (!game || !invitePath(game)) return undefined;
  const [{ player }] = playersIn(game.state);
  return {
    about: "An invitation. Its game is cancelled.",
    names: playerNames(english, project(game.state, 0)),
    remove: () =>
      act(backgroundContext(services, player), game.id, [{ type: "cancel" }]),
  };
}
