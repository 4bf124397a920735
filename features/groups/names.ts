// The one rule for names in rooms and challenges: no two in a group may look
// alike. A name has two forms, and reserves both. One ignores case. The other
// also has Latin letters in place of their look-alikes in other scripts, from
// Unicode's list of confusable characters (UTS #39). That list would also make
// "rn" an "m" and "I" an "l", which would confuse real names, so Latin letters
// are left as they are.

import unhomoglyph from "unhomoglyph";
import type { Group } from "@/features/groups/codes.ts";
import { LANGUAGES, translatorIn } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { DAY, GAME_DAYS } from "@/server/days.ts";
import { withoutInvisibles } from "@/server/identity/profile.ts";
import { derivedId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import { defineTable, type Key } from "@/server/store/table.ts";
import { type Reader, Transaction } from "@/server/store/transaction.ts";

/** By code and by what is taken in that group: the hash of a name, or a room's seat. */
export const takenTable = defineTable("taken * *", GAME_DAYS * DAY);

const CREATURES = 16;

// The names that the site itself gives, in every language, as a group's pages may be read in any.
let siteNames: Set<string> | undefined;

export function nameKeys(code: string, name: string): Key<object>[] {
  return formsOf(name).map((form) => takenTable(code, derivedId(code, form)));
}

/** Whether a name would pass for a reserved one, one of the site's own, or one of `others`. */
export async function isNameTaken(
  reader: Reader,
  code: string,
  name: string,
  others: readonly (string | undefined)[],
): Promise<boolean> {
  const forms = formsOf(name);
  if (
    looksLikeSiteName(name) ||
    others.some((it) => it && formsOf(it).some((form) => forms.includes(form)))
  ) return true;
  const reserved = await Promise.all(
    nameKeys(code, name).map((key) => reader.get(key)),
  );
  return reserved.some(Boolean);
}

/** Reserves a name until the group ends, or refuses it. */
export async function reserveName(
  transaction: Transaction,
  { code, ends }: Group,
  name: string,
  others: readonly (string | undefined)[],
): Promise<void> {
  if (await isNameTaken(transaction, code, name, others)) {
    throw new Refusal({ reason: "invalid_field.name_taken" });
  }
  for (const key of nameKeys(code, name)) {
    transaction.set(key, {}, ends - transaction.now());
  }
}

export function releaseName(
  transaction: Transaction,
  code: string,
  name?: string,
): void {
  for (const key of name ? nameKeys(code, name) : []) transaction.delete(key);
}

/** A name as it looks, whatever script its letters are from. */
export function lookOf(name: string): string {
  return lettersOf(name).replace(/\P{ASCII}/gu, latinTwin).toLowerCase();
}

function formsOf(name: string): string[] {
  return [...new Set([lettersOf(name).toLowerCase(), lookOf(name)])];
}

/** A name without its accents, spaces and punctuation. */
function lettersOf(name: string): string {
  const visible = withoutInvisibles(name).normalize("NFKD").replace(
    /[\s\u0300-\u036f]/gu,
    "",
  );
  // Punctuation counts only in a name that has nothing else.
  return visible.replace(/\p{P}/gu, "") || visible;
}

function latinTwin(letter: string): string {
  const twin = unhomoglyph(letter);
  if (!/^[a-z]$/i.test(twin)) return letter;
  // The list files whatever looks like a capital I under "l".
  return twin === "l" && /\p{Lu}/u.test(letter) ? "I" : twin;
}

function looksLikeSiteName(name: string): boolean {
  const withAnyNumber = (text: string): string[] =>
    formsOf(text.normalize("NFKC").replace(/\d\d/, "22"));
  const names = siteNames ??= new Set(
    LANGUAGES.map(translatorIn).flatMap((t) => [
      t("name.erased"),
      ...Array.from(
        { length: CREATURES },
        (_, alias) => formatName(t, { alias }),
      ),
    ]).flatMap(withAnyNumber),
  );
  return withAnyNumber(name).some((it) => names.has(it));
}
