import * as v from "valibot";
import { PAGE_KEY_PREFIX } from "@/browser/update.ts";
import { type Fields, readFields, shortText } from "@/server/http/fields.ts";

const KeyField = v.object({ key: shortText(64) });

/** A `key` for the forms of one page. */
export function newPageKey(): string {
  return PAGE_KEY_PREFIX + crypto.randomUUID().slice(-12);
}

/** What makes a post the same as an earlier one, if it has a `key`. */
export function readIdempotencyKey(
  path: string,
  form: Fields,
): { idempotencyKey?: string; isFromPage?: boolean } {
  const key = readFields(KeyField, form).key;
  if (!key) return {};
  const isFromPage = key.startsWith(PAGE_KEY_PREFIX);
  // A page has one key for all its buttons, so which was pressed counts too.
  return {
    idempotencyKey: isFromPage ? path + JSON.stringify(form) : key,
    isFromPage,
  };
}
