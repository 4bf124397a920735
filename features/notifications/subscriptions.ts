import { Buffer } from "node:buffer";
import * as v from "valibot";
import type { Words } from "../../messages/words.ts";
import { DAY, PLAYER_DAYS } from "../../server/days.ts";
import type { RequestState } from "../../server/http/context.ts";
import { readFields, shortText, text } from "../../server/http/fields.ts";
import { transactAs } from "../../server/identity/sessions.ts";
import { Refusal } from "../../server/refusal.ts";
import {
  decode,
  defineFormat,
  encode,
  ifReadable,
} from "../../server/store/format.ts";
import { keyKind } from "../../server/store/key_kind.ts";
import type { Reader, Transaction } from "../../server/store/transaction.ts";
import { isPushService } from "./push_services.ts";
/**
 * All a player's subscriptions are one record, so that a move costs one read.
 */
export const subscriptionsKey = keyKind("visitor * notices", PLAYER_DAYS * DAY);

const StoredSubscription = v.looseObject({
  /** A browser has one at most. */
  session: v.string(),
  endpoint: v.string(),
  p256dh: v.string(),
  auth: v.string(),
  language: v.string(),
  /** The site's address, by which a push service can tell who is posting. */
  origin: v.string(),
});

/** Where and how one browser is sent notices. */
export type Subscription = v.InferOutput<typeof StoredSubscription>;

const SubscriptionsFormat = defineFormat(1, {
  subscriptions: v.array(StoredSubscription),
});

const LONGEST_ENDPOINT = 2000;
const SubscriptionForm = v.object({
  endpoint: shortText(LONGEST_ENDPOINT),
  p256dh: text,
  auth: text,
});

/** A player's subscriptions.  */
export async function readSubscriptions(
  reader: Reader,
  player: string,
): Promise<Subscription[]> {
  return decode(SubscriptionsFormat, await reader.get(subscriptionsKey(player)))
    ?.subscriptions ?? [];
}

/** Changes a player's subscriptions. */
export async function updateSubscriptions(
  transaction: Transaction,
  player: string,
  change: (subscriptions: Subscription[]) => Subscription[],
): Promise<void> {
  const before = await readSubscriptions(transaction, player);
  const subscriptions = change(before);
  const key = subscriptionsKey(player);
  if (subscriptions.length > 0) {
    transaction.set(
      key,
      encode(SubscriptionsFormat, { subscriptions }),
      subscriptionsKey.lifetime,
    );
  } else if (before.length > 0) transaction.delete(key);
}

/** Ends a browser's notices. */
export function unsubscribe(
  transaction: Transaction,
  player: string,
  session: string,
): Promise<void> {
  return updateSubscriptions(
    transaction,
    player,
    (all) => all.filter((it) => it.session !== session),
  );
}

/**
 * Keeps the subscription in this request's form, in place of any that its
 * browser had.
 */
export async function subscribe(state: RequestState): Promise<void> {
  const { player, session, origin, address, t, form, services } = state;
  const { endpoint = "", p256dh = "", auth = "" } = readFields(
    SubscriptionForm,
    form,
  );
  if (!isPushService(endpoint)) {
    throw new Refusal({ reason: "invalid_field.endpoint" });
  }
  if (!await isPublicKey(p256dh)) {
    throw new Refusal({ reason: "invalid_field.push_key", field: "p256dh" });
  }
  if (!/^[\w-]{22}(==)?$/.test(auth)) {
    throw new Refusal({ reason: "invalid_field.push_key", field: "auth" });
  }
  services.limits.countNewRecord(address);
  await transactAs(
    state,
    player,
    (transaction) =>
      updateSubscriptions(transaction, player, (all) => [
        ...all.filter((it) =>
          it.session !== session && it.endpoint !== endpoint
        ),
        { session, endpoint, p256dh, auth, origin, language: t.language },
      ]),
  );
}

/** Whether this request's browser is sent notices. */
export async function isSubscribed(
  { services, player, session, isNew }: RequestState,
): Promise<boolean> {
  const all = isNew
    ? []
    : await ifReadable(readSubscriptions(services.store, player));
  return all?.some((it) => it.session === session) ?? false;
}

/** Has this browser's notices follow it into another language. */
export async function noteLanguage(
  state: RequestState,
  { language }: Words,
): Promise<void> {
  const { player, session, services } = state;
  if (!await isSubscribed(state)) return;
  await services.store.transact(
    player,
    (transaction) =>
      updateSubscriptions(
        transaction,
        player,
        (all) =>
          all.map((it) => it.session === session ? { ...it, language } : it),
      ),
  );
}

function isPublicKey(text: string): Promise<boolean> {
  const algorithm = { name: "ECDH", namedCurve: "P-256" };
  const bytes = new Uint8Array(Buffer.from(text, "base64url"));
  return crypto.subtle.importKey("raw", bytes, algorithm, false, []).then(
    () => /^[\w-]{87}=?$/.test(text),
    () => false,
  );
}
