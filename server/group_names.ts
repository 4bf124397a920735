// The one rule for names in rooms and challenges: no two in a group may look
// alike. Names are compared by their skeleton, as Unicode's standard on
// confusable characters (UTS #39) defines it.

import unhomoglyph from "unhomoglyph";
import { LANGUAGES } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { withoutInvisibles } from "@/server/identity/profile.ts";
import { derivedId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { Key } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import { type Reader, Transaction } from "@/server/store/transaction.ts";

const CREATURES = 16;

// The generated names of every language, as a group's pages may be read in any.
let generatedNames: Set<string> | undefined;

/** The key that reserves a name in the group with this code. */
export function nameKey(code: string, name: string): Key<object> {
  return tables.taken(code, derivedId(code, comparableForm(name)));
}

/** Whether a name would pass for a reserved one, a generated one, or one of `others`. */
export async function isNameTaken(
  reader: Reader,
  code: string,
  name: string,
  others: readonly (string | undefined)[],
): Promise<boolean> {
  const form = comparableForm(name);
  return looksGenerated(name) ||
    others.some((it) => it && comparableForm(it) === form) ||
    await reader.get(nameKey(code, name)) !== null;
}

/** Reserves a name until the group ends, or refuses it. */
export async function reserveName(
  transaction: Transaction,
  { code, ends }: { code: string; ends: number },
  name: string,
  others: readonly (string | undefined)[],
): Promise<void> {
  if (await isNameTaken(transaction, code, name, others)) {
    throw new Refusal({ reason: "invalid_field.name_taken" });
  }
  transaction.set(nameKey(code, name), {}, ends - transaction.now());
}

/** A name without its case, accents, spaces and punctuation, and with one letter for all its look-alikes. */
export function comparableForm(name: string): string {
  const visible = withoutInvisibles(name).normalize("NFKD").replace(
    /[\s\u0300-\u036f]/gu,
    "",
  );
  // Punctuation counts only in a name that has nothing else.
  const letters = visible.replace(/\p{P}/gu, "") || visible;
  // Some letters look alike only as capitals, and some only as small letters.
  return unhomoglyph(
    unhomoglyph(letters.toUpperCase()).toLowerCase(),
  );
}

function looksGenerated(name: string): boolean {
  const withAnyNumber = (text: string): string =>
    comparableForm(text.normalize("NFKC").replace(/\d\d/, "22"));
  generatedNames ??= new Set(
    [...LANGUAGES.values()].flatMap((t) =>
      Array.from(
        { length: CREATURES },
        (_, alias) => withAnyNumber(formatName(t, { alias })),
      )
    ),
  );
  return generatedNames.has(withAnyNumber(name));
}
