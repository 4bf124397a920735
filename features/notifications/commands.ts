import { Buffer } from "node:buffer";
import * as v from "valibot";
import { isPushService } from "@/features/notifications/push_services.ts";
import {
  ownSubscription,
  subscriptionsTable,
  updateSubscriptions,
} from "@/features/notifications/store.ts";
import type { Translator } from "@/messages/translator.ts";
import type { RequestState } from "@/server/http/context.ts";
import { readFields, shortText, text } from "@/server/http/fields.ts";
import { NEW_RECORDS } from "@/server/http/rate_limits.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { Refusal } from "@/server/refusal.ts";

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
