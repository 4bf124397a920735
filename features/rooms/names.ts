// What the players of a room are called. No two are alike.
import type { Persona } from "../../engine/match/project.ts";
import { personaName } from "../../messages/aliases.ts";
import { LANGUAGES } from "../../messages/languages.ts";
import { derivedId } from "../../server/ids.ts";
import { MAX_PLAYERS, type Member, type Room } from "./storage.ts";

// In every language, since each player reads the room in their own.
let generatedNames: Set<string> | undefined;

/** A member as the room knows them. */
export function personaOf({ names }: Room, { seat, name }: Member): Persona {
  return { alias: seat, name: names === "chosen" ? name : undefined };
}

/** What a name is taken under. Names that differ only in case, accents, spaces or punctuation share one hash. */
export function nameHash(code: string, name: string): string {
  return derivedId(code, skeletonOf(name));
}

/** Whether a name would pass for a generated one. */
export function looksGenerated(name: string): boolean {
  generatedNames ??= new Set(
    [...LANGUAGES.values()].flatMap((t) =>
      Array.from(
        { length: MAX_PLAYERS },
        (_, alias) => skeletonOf(personaName(t, { alias })),
      )
    ),
  );
  return generatedNames.has(skeletonOf(name));
}

function skeletonOf(name: string): string {
  return name.normalize("NFKD").toLowerCase().replace(
    /[\s\p{P}\p{Cf}\u0300-\u036f]/gu,
    "",
  );
}
