import type { en } from "@/messages/en.ts";

/** A message: one text, or a text for each plural form of its `count`. */
export type Template =
  | string
  | Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** The key of any message. */
export type MessageKey = keyof typeof en;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer Bare}:${string}` ? Bare : Name) | Placeholders<Rest>
  : never;

/** The names of the parameters that a template needs. */
export type ParamNames<Of> = Of extends string ? Placeholders<Of>
  : "count" | Placeholders<Of[keyof Of]>;

/** The parameters of the message with this key. */
export type Params<Key extends MessageKey> = Record<
  ParamNames<typeof en[Key]>,
  string | number
>;

type Forms<Of> = Of extends string ? Of : Of[keyof Of];

type Lacking<Form, Needed> = Form extends string
  ? Exclude<Needed, Placeholders<Form>>
  : never;

/** The parameters that any form of a translation drops, or that it makes up. */
type WrongParams<Source, Translated> =
  | Lacking<Forms<Translated>, Placeholders<Forms<Source>>>
  | Exclude<ParamNames<Translated>, ParamNames<Source>>;

type Checked<Messages> =
  & {
    [Key in MessageKey]: Key extends keyof Messages
      ? [WrongParams<typeof en[Key], Messages[Key]>] extends [never] ? Template
      : { wrongParameter: WrongParams<typeof en[Key], Messages[Key]> }
      : Template;
  }
  & Record<Exclude<keyof Messages, MessageKey>, never>;

/** Every message of one language. */
export type Catalogue = Record<MessageKey, Template>;

/** Has the type check hold a translation to English's keys and parameters. */
export function translation<const Messages extends Checked<Messages>>(
  messages: Messages,
): Catalogue {
  return messages as Catalogue;
}
