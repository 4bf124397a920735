// What the players of a room are called. No two are alike.

import type { DisplayName } from "@/engine/match/project.ts";
import { MAX_PLAYERS, type Member, type Room } from "@/features/rooms/store.ts";
import { LANGUAGES } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { derivedId } from "@/server/ids.ts";

// In every language, since each player reads the room in their own.
let generatedNames: Set<string> | undefined;

/** A member as the room knows them. */
export function displayNameOf(
  { names }: Room,
  { seat, name }: Member,
): DisplayName {
  return { alias: seat, name: names === "chosen" ? name : undefined };
}

/** What a name is taken under. Names that differ only in case, accents, spaces or punctuation share one hash. */
export function nameHash(code: string, name: string): string {
  return derivedId(code, comparableForm(name));
}

/** Whether a name would pass for a generated one. */
export function looksGenerated(name: string): boolean {
  generatedNames ??= new Set(
    [...LANGUAGES.values()].flatMap((t) =>
      Array.from(
        { length: MAX_PLAYERS },
        (_, alias) => comparableForm(formatName(t, { alias })),
      )
    ),
  );
  return generatedNames.has(comparableForm(name));
}

function comparableForm(name: string): string {
  return name.normalize("NFKD").toLowerCase().replace(
    /[\s\p{P}\p{Cf}\u0300-\u036f]/gu,
    "",
  );
}
