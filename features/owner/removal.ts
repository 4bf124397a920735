// Finding what a public link leads to, so that the owner can take it down.
import { personaName } from "../../messages/aliases.ts";
import { english } from "../../messages/words.ts";
import { readCode } from "../../server/codes.ts";
import { act } from "../../server/games/act.ts";
import { playersIn } from "../../server/games/load.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import { type Services, visitFor } from "../../server/services.ts";
import {
  findChallenge,
  listEntries,
  MAX_ENTRIES,
} from "../challenges/entries.ts";
import { deleteChallenge } from "../challenges/owning.ts";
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
  const [, section, name] = link.match(/(?:^|\/)(c|rooms|watch)\/([\w-]+)/) ??
    [];
  const code = readCode(name ?? link);
  if (!section && !code) {
    throw new Error(
      `${
        JSON.stringify(link)
      } is not a link to a challenge (/c/…), a room (/rooms/…) or a shared game (/watch/…).`,
    );
  }
  const found = section === "watch"
    ? await sharedGame(services, name)
    : code && (await room(services, code) ?? await challenge(services, code));
  if (found) return found;
  throw new Error(
    `nothing is at ${link}. It may have expired or been removed, or BATTLESHIP_DB may name another store.`,
  );
}

async function challenge(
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
    remove: () => deleteChallenge(services, code, found.owner),
  };
}

async function room(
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

async function sharedGame(
  services: Services,
  token: string,
): Promise<Removable | undefined> {
  const found = await orRefusal(watch(services, token), ["not_found"]);
  if (found instanceof Refusal) return undefined;
  const { game: { id, side, state }, view: { you, them } } = found;
  const { player } = playersIn(state).find((it) => it.side === side)!;
  return {
    about: "A shared game. Its link goes; its players keep the game.",
    names: [you, them].flatMap(({ seat }) =>
      seat.kind === "player" ? [personaName(english, seat)] : []
    ),
    remove: () => act(visitFor(services, player), id, [{ type: "share" }]),
  };
}
