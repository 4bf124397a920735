import * as v from "valibot";
import { Refusal } from "@/server/refusal.ts";

/** The fields of a form or query. A repeated field holds all its values. */
export type Fields = Record<string, FormDataEntryValue | FormDataEntryValue[]>;

/** Collects the fields of a form or a query. */
export function collectFields(
  entries: Iterable<[string, FormDataEntryValue]>,
): Fields {
  const fields: Fields = Object.create(null);
  for (const [name, value] of entries) {
    const earlier = fields[name] ?? value;
    fields[name] = earlier === value ? value : [earlier, value].flat();
  }
  return fields;
}

/** A field that may be absent. */
export const text = v.optional(v.string());

/** A field that may be absent, or be sent several times. */
export const texts = v.optional(v.pipe(
  v.unknown(),
  v.transform((value) => [value].flat()),
  v.array(v.string()),
));

type Optional<Value> = v.OptionalSchema<
  v.GenericSchema<string, Value | undefined>,
  undefined
>;

// What comes along when a link is copied from the end of a sentence.
const TRAILING_MARKS = /[.,;:!)]{1,8}$/;

// In the schemas below, each "message" is the list of expected values.

/** A field that holds one of these options; absent or empty, it holds none. */
export function choice<const Option extends string>(
  options: readonly Option[],
): Optional<Option> {
  return v.optional(v.pipe(
    v.string(),
    v.transform((value) =>
      value.trim().toLowerCase().replace(TRAILING_MARKS, "")
        .replace(/[ _]/g, "-") || undefined
    ),
    v.optional(v.picklist(options, options.join(", "))),
  ));
}

/** A field that holds a whole number in this range, unless absent or empty. */
export function wholeNumber(least: number, most: number): Optional<number> {
  const isInRange = (value: string): boolean =>
    /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most;
  return v.optional(v.pipe(
    v.string(),
    v.check((value) => !value || isInRange(value), `${least}–${most}`),
    v.transform((value) => value ? Number(value) : undefined),
  ));
}

/** A field of at most this many characters, which may be absent. */
export function shortText(most: number): Optional<string> {
  return v.optional(v.pipe(v.string(), v.maxLength(most, String(most))));
}

/** Reads fields by a schema, or refuses with the name of the wrong one. */
export function readFields<Output>(
  schema: v.GenericSchema<unknown, Output>,
  fields: Fields,
): Output {
  const result = v.safeParse(schema, fields, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = String(issue.path?.[0].key ?? "");
  const reason = `invalid_field.${problemOf(issue)}` as const;
  throw new Refusal({ reason, field, expected: issue.message });
}

/** As `readFields`, for the query of an address. */
export function readQuery<Output>(
  schema: v.GenericSchema<unknown, Output>,
  url: URL,
): Output {
  return readFields(schema, collectFields(url.searchParams));
}

/** All the text values of a field, without validation. */
export function allTexts(fields: Fields, name: string): string[] {
  return [fields[name]].flat().filter((value) => typeof value === "string");
}

/** The first text value of a field, without validation. */
export function firstText(fields: Fields, name: string): string | undefined {
  return allTexts(fields, name)[0];
}

function problemOf(
  { type, input }: v.BaseIssue<unknown>,
): "repeated" | "file" | "choice" | "length" | "number" {
  if (Array.isArray(input)) return "repeated";
  if (input instanceof File) return "file";
  if (type === "picklist") return "choice";
  return type === "max_length" ? "length" : "number";
}
