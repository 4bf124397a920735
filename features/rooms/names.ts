// The names of a room's players. No two of them may look alike.

import type { DisplayName } from "@/engine/match/project.ts";
import { MAX_PLAYERS, type Member, type Room } from "@/features/rooms/store.ts";
import { LANGUAGES } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { withoutInvisibles } from "@/server/identity/profile.ts";
import { derivedId } from "@/server/ids.ts";

// The generated names of every language, as players may read the room in any.
let generatedNames: Set<string> | undefined;

/** A member's name in the room, which depends on the room's setting. */
export function displayNameOf(
  { names }: Room,
  { seat, name }: Member,
): DisplayName {
  return { alias: seat, name: names === "chosen" ? name : undefined };
}

/**
 * The hash that reserves a name. Case, accents, spaces and punctuation are
 * ignored.
 */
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
  const visible = withoutInvisibles(name).normalize("NFKD").toLowerCase()
    .replace(/[\s\u0300-\u036f]/gu, "");
  // Punctuation counts only in a name that has nothing else.
  return visible.replace(/\p{P}/gu, "") || visible;
}
