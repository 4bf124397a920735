import * as v from "valibot";
import type { PlayerSeat } from "../../engine/match/terms.ts";
import { type Fields, readFields, text } from "../http/fields.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { decode, defineFormat, encode } from "../store/format.ts";
import { keys } from "../store/keys.ts";
import { transactAs } from "./sessions.ts";

/** How many characters a chosen name may have. */
const NAME_LENGTH = 20;

// A character as people count them can be many code points, but not without
// end.
const MAX_NAME_UNITS = 120;

const ProfileFormat = defineFormat(1, { name: v.optional(v.string()) });
const characters = new Intl.Segmenter();

/**
 * A name as it is kept: on one line, without marks that reorder text. Empty is
 * none.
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
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : undefined;
}

/** The player's seat among friends, with the name that they have chosen. */
export async function friendlySeat(
  { services, player, isNew }: Visit,
): Promise<PlayerSeat> {
  const stored = isNew ? null : await services.store.get(keys.profile(player));
  const name = decode(ProfileFormat, stored)?.name;
  return name
    ? { kind: "player", id: player, name }
    : { kind: "player", id: player };
}

/** Whether the player has chosen a name, or chosen to go without. */
export async function hasBeenAskedName(
  { services, player, isNew }: Visit,
): Promise<boolean> {
  return !isNew && await services.store.get(keys.profile(player)) !== null;
}

/** The name in a form's `name` field, as it is kept. */
export function nameIn(form: Fields): string | undefined {
  return tidyName(readFields(v.object({ name: text }), form).name ?? "");
}

/** Keeps a chosen name, or with none goes back to the generated one. */
export function saveName(
  visit: Visit,
  name?: string,
): Promise<void> {
  const { services, player, address } = visit;
  return transactAs(visit, player, async (transaction) => {
    const profile = decode(
      ProfileFormat,
      await transaction.get(keys.profile(player)),
    );
    if (!profile) services.limits.countNewRecord(address);
    transaction.set(
      keys.profile(player),
      encode(ProfileFormat, { ...profile, name }),
      keys.profile.lifetime,
    );
  });
}
