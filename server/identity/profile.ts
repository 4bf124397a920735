import * as v from "valibot";
import type { PlayerSeat } from "@/engine/match/terms.ts";
import { type Fields, readFields, text } from "@/server/http/fields.ts";
import { NEW_RECORDS } from "@/server/http/rate_limits.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";

/** How many characters a chosen name may have. */
const NAME_LENGTH = 20;

// One visible character can be many code points, so limit those too.
const MAX_NAME_UNITS = 120;

const PRINTED = /[\p{L}\p{N}\p{S}\p{P}]/u;
const characters = new Intl.Segmenter();

/**
 * Cleans a name: one line, with no bidirectional controls. Undefined if blank.
 */
function tidyName(text: string): string | undefined {
  const name = text.normalize().replace(/\p{Bidi_Control}/gu, "").replace(
    /[\s\p{Cc}]+/gu,
    " ",
  ).trim();
  if (
    name.length > MAX_NAME_UNITS ||
    [...characters.segment(name)].length > NAME_LENGTH
  ) {
    throw new Refusal({ reason: "invalid_field.name", count: NAME_LENGTH });
  }
  if (!PRINTED.test(name)) return undefined;
  if (PRINTED.test(withoutInvisibles(name))) return name;
  throw new Refusal({ reason: "invalid_field.name_blank" });
}

/**
 * A text without the characters that show as nothing, such as fillers and the
 * blank Braille pattern.
 */
export function withoutInvisibles(text: string): string {
  return text.replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu, "");
}

/** The player's seat, with the name that they have chosen, if any. */
export async function namedSeat(
  { services, player, isNew }: RequestContext,
): Promise<PlayerSeat> {
  const profile = isNew
    ? null
    : await services.store.get(tables.profile(player));
  return {
    kind: "player",
    id: player,
    ...profile?.name && { name: profile.name },
  };
}

/** Whether the player has chosen a name, or chosen to go without. */
export async function hasBeenAskedName(
  { services, player, isNew }: RequestContext,
): Promise<boolean> {
  return !isNew && await services.store.get(tables.profile(player)) !== null;
}

export function nameIn(form: Fields): string | undefined {
  return tidyName(readFields(v.object({ name: text }), form).name ?? "");
}

/** Keeps a chosen name, or with none goes back to the generated one. */
export function saveName(
  context: RequestContext,
  name?: string,
): Promise<void> {
  const key = tables.profile(context.player);
  return transactAs(context, key, async (transaction) => {
    const profile = await transaction.get(key);
    if (!profile) context.services.limits.count(NEW_RECORDS, context.address);
    transaction.set(key, { ...profile, name });
  });
}
