import { Buffer } from "node:buffer";
import * as v from "valibot";
import { isPushService } from "@/features/online/push_services.ts";
import type { Translator } from "@/messages/translator.ts";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import type { RequestState } from "@/server/http/context.ts";
import { readFields, shortText, text } from "@/server/http/fields.ts";
import { NEW_RECORDS } from "@/server/http/rate_limits.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { defineFormat, ifReadable } from "@/server/store/format.ts";
import { defineTable } from "@/server/store/table.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

const StoredSubscription = v.looseObject({
  /** The browser's session. Each has at most one subscription. */
  session: v.string(),
  endpoint: v.string(),
  p256dh: v.string(),
  auth: v.string(),
  language: v.string(),
  /** The site's address, by which a push service can tell who is posting. */
  origin: v.string(),
});

/** One browser's push subscription. */
export type Subscription = v.InferOutput<typeof StoredSubscription>;

/**
 * By player. All their subscriptions are one record, so that a move costs one
 * read.
 */
export const subscriptionsTable = defineTable(
  "visitor * notices",
  PLAYER_DAYS * DAY,
  defineFormat(1, { subscriptions: v.array(StoredSubscription) }),
);

/** A player's subscriptions.  */
export async function readSubscriptions(
  reader: Reader,
  player: string,
): Promise<Subscription[]> {
  return (await reader.get(subscriptionsTable(player)))
    ?.subscriptions ?? [];
}

export async function updateSubscriptions(
  transaction: Transaction,
  player: string,
  change: (subscriptions: Subscription[]) => Subscription[],
): Promise<void> {
  const before = await readSubscriptions(transaction, player);
  const subscriptions = change(before);
  const key = subscriptionsTable(player);
  if (subscriptions.length > 0) transaction.set(key, { subscriptions });
  else if (before.length > 0) transaction.delete(key);
}

/** Removes a browser's subscription. */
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

/** This request's browser's subscription, if it has one. */
export async function ownSubscription(
  { services, player, session, isNew }: RequestState,
): Promise<Subscription | undefined> {
  const all = isNew
    ? []
    : await ifReadable(readSubscriptions(services.store, player));
  return all?.find((it) => it.session === session);
}

const LONGEST_ENDPOINT = 2000;

const SubscriptionForm = v.object({
  endpoint: shortText(LONGEST_ENDPOINT),
  p256dh: text,
  auth: text,
});

/**
 * Saves the push subscription in the form, replacing this browser's old one.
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
  services.limits.count(NEW_RECORDS, address);
  await transactAs(
    state,
    subscriptionsTable(player),
    (transaction) =>
      updateSubscriptions(transaction, player, (all) => [
        ...all.filter((it) =>
          it.session !== session && it.endpoint !== endpoint
        ),
        { session, endpoint, p256dh, auth, origin, language: t.language },
      ]),
  );
}

/** Changes the language of this browser's notifications. */
export async function noteLanguage(
  state: RequestState,
  { language }: Translator,
): Promise<void> {
  const { player, session, services } = state;
  if (!await ownSubscription(state)) return;
  await services.store.transact(
    subscriptionsTable(player),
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

export async function subscriptionsJson(
  { services, player }: RequestContext,
): Promise<object> {
  const all = await readSubscriptions(services.store, player);
  const notifications = all.map(({ endpoint, language }) => ({
    service: new URL(endpoint).hostname,
    language,
  }));
  return { notifications };
}

export function mergeSubscriptions(
  { services, player }: RequestContext,
  target: RequestContext,
): Promise<void> {
  return services.store.transact(
    subscriptionsTable(target.player),
    async (transaction) => {
      const moved = await readSubscriptions(transaction, player);
      await updateSubscriptions(transaction, player, () => []);
      await updateSubscriptions(
        transaction,
        target.player,
        (own) => [...own, ...moved],
      );
    },
  );
}
