import * as v from "valibot";
import { PAGE_KEY_PREFIX } from "@/browser/update.ts";
import { type Fields, readFields, shortText } from "@/server/http/fields.ts";

const KeyField = v.object({ key: shortText(64) });

export function newPageKey(): string {
  return PAGE_KEY_PREFIX + crypto.randomUUID().slice(-12);
}

/** Reads a post's idempotency key from its `key` field, if it has one. */
export function readIdempotencyKey(
  path: string,
  form: Fields,
): { idempotencyKey?: string; isFromPage?: boolean } {
  const key = readFields(KeyField, form).key;
  if (!key) return {};
  const isFromPage = key.startsWith(PAGE_KEY_PREFIX);
  // All the buttons of a form share its key, so include the path and the
  // fields.
  return {
    idempotencyKey: isFromPage ? path + JSON.stringify(form) : key,
    isFromPage,
  };
}
