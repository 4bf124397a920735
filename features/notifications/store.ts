import * as v from "valibot";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import type { RequestState } from "@/server/http/context.ts";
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

/** Changes a player's subscriptions. */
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
