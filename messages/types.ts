import type { en } from "./en.ts";

/** A message: one text, or a text for each plural form of its `count`. */
export type Template =
  | string
  | Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** The key of any message. */
export type MessageKey = keyof typeof en;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** The names of the parameters that a template needs. */
export type ParamNames<Of> = Of extends string ? Placeholders<Of>
  : "count" | Placeholders<Of[keyof Of]>;

/** The parameters of the message with this key. */
export type Params<Key extends MessageKey> = Record<
  ParamNames<typeof en[Key]>,
  string | number
>;
