// Finding what a public link leads to, so that the owner can take it down.
import { project, type View } from "../../engine/match/project.ts";
import { personaName } from "../../messages/aliases.ts";
import { english } from "../../messages/words.ts";
import { readCode } from "../../server/codes.ts";
import { act } from "../../server/games/act.ts";
import { findGame, playersIn } from "../../server/games/load.ts";
import { invitePath } from "../../server/games/view.ts";
import { isId } from "../../server/ids.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import { type Services, visitFor } from "../../server/services.ts";
import { keys } from "../../server/store/keys.ts";
import {
  findChallenge,
  listEntries,
  MAX_ENTRIES,
} from "../challenges/entries.ts";
import { takeDownChallenge } from "../challenges/owning.ts";
import { deleteRoom } from "../rooms/hosting.ts";
import { personaOf } from "../rooms/names.ts";
import { findRoom, listMembers, present } from "../rooms/storage.ts";
import { watch } from "../watch/watching.ts";

/** Something that shows players' names to others. */
export interface Removable {
  /** What it is, and what removing it does. */
  about: string;
  names: string[];
  remove(): Promise<unknown>;
}

/** What an address, a path or a bare code leads to. Throws if that is nothing. */
export async function findRemovable(
  services: Services,
  link: string,
): Promise<Removable> {
  const [, section, name] =
    link.match(/(?:^|\/)(c|rooms|join|watch)\/([\w-]+)/) ??
      [];
  const code = readCode(name ?? link);
  if (!section && !code) {
    throw new Error(
      `${
        JSON.stringify(link)
      } is not a link to a challenge (/c/…), a room (/rooms/…), an invitation (/join/…) or a shared game (/watch/…).`,
    );
  }
  const byToken = { watch: sharedGameAt, join: invitationAt }[section];
  // A room's link may begin with /c too, so a code is tried as both.
  const found = byToken ? await byToken(services, name) : code &&
    (await roomAt(services, code) ?? await challengeAt(services, code));
  if (found) return found;
  throw new Error(
    `nothing is at ${link}. It may have expired or been removed, or BATTLESHIP_DB may name another store.`,
  );
}

async function challengeAt(
  services: Services,
  code: string,
): Promise<Removable | undefined> {
  const found = await findChallenge(services, services.store, code);
  if (!found) return undefined;
  const entries = await listEntries(services, code, MAX_ENTRIES);
  return {
    about:
      `Challenge ${code}. Its page and its results go; players keep their own games.`,
    names: [found, ...entries].map((it) => personaName(english, it)),
    remove: () => takeDownChallenge(services, code, found),
  };
}

async function roomAt(
  services: Services,
  code: string,
): Promise<Removable | undefined> {
  const found = await findRoom(services, services.store, code);
  if (!found) return undefined;
  const members = present(await listMembers(services, code));
  return {
    about:
      `Room ${code}. Its page and its points go; players keep their own games.`,
    names: members.map((it) => personaName(english, personaOf(found, it))),
    remove: () => deleteRoom(services, found),
  };
}

async function invitationAt(
  services: Services,
  token: string,
): Promise<Removable | undefined> {
  const id = isId(token) && await services.store.get(keys.invitation(token));
  const game = await findGame(services, String(id));
  if (!game || !invitePath(game)) return undefined;
  const [{ player }] = playersIn(game.state);
  return {
    about: "An invitation. Its game is cancelled.",
    names: namesIn(project(game.state, 0)),
    remove: () =>
      act(visitFor(services, player), game.id, [{ type: "cancel" }]),
  };
}

async function sharedGameAt(
  services: Services,
  token: string,
): Promise<Removable | undefined> {
  const found = await orRefusal(watch(services, token), ["not_found"]);
  if (found instanceof Refusal) return undefined;
  const { game: { id, state }, view } = found;
  return {
    about:
      "A shared game. Both sides' links to it go; its players keep the game.",
    names: namesIn(view),
    async remove(): Promise<void> {
      for (const { player } of playersIn(state)) {
        await act(visitFor(services, player), id, [{ type: "share" }]);
      }
    },
  };
}

function namesIn({ you, them }: View): string[] {
  return [you, them].flatMap(({ seat }) =>
    seat.kind === "player" ? [personaName(english, seat)] : []
  );
}
