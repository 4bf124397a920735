import type { en } from "@/messages/en.ts";
import type {
  MessageKey,
  ParamNames,
  Params,
  Template,
} from "@/messages/types.ts";

type Value = string | number;
type WordGroup =
  | "ship"
  | "letter"
  | "rules"
  | "direction"
  | "opponent"
  | "level";
type Arguments<Key extends MessageKey> = [ParamNames<typeof en[Key]>] extends
  [never] ? []
  : [params: Params<Key>];

/** One language's messages: `t("shot.miss", { cell })` gives a sentence. */
export interface Translator {
  <Key extends MessageKey>(key: Key, ...params: Arguments<Key>): string;
  /** The language's tag, as in `<html lang>`. */
  language: string;
  /** The templates, in which every parameter has its type. */
  messages: Record<string, Template>;
  /** Like a plain call, but without checking the parameters' types. */
  fill(key: MessageKey, params: Record<string, Value>): string;
  /**
   * The word for a stored id, such as a ship's; the id itself if there is none.
   */
  word(group: WordGroup, id: string): string;
  /** If squares are named (x, y), the size of the board. */
  axes?: number;
  /** A cell's name, or a row's letter, with this language's row letters or as (x, y). */
  cell(name: string): string;
  /** Joins sentences, skipping any that are absent. */
  sentences(...sentences: (string | false | undefined)[]): string;
  list(items: string[]): string;
  /** A chance as a percentage that never rounds to impossible or certain. */
  percent(chance: number): string;
  /** A number with one decimal. */
  tenths(value: number): string;
  /** A large number in words, such as "30 billion". */
  roughly(count: number): string;
}

// Languages have no common word for a thousand trillion.
const LARGEST_NAMED = 9.95e14;

/** Some of one language's messages, in a form that can be sent to an island. */
export interface Phrasebook {
  language: string;
  messages: Record<string, Template>;
}

/** The messages whose keys begin with any of these. */
export function phrasebookOf(
  { language, messages }: Translator,
  prefixes: readonly string[],
): Phrasebook {
  const wanted = Object.entries(messages).filter(([key]) =>
    ["board.rows", "sentence.gap", ...prefixes].some((it) => key.startsWith(it))
  );
  return { language, messages: Object.fromEntries(wanted) };
}

/** Makes a translator. `locale` decides how numbers, dates and plurals look. */
export function createTranslator(
  locale: string,
  catalogue: Record<string, Template>,
  axes?: number,
): Translator {
  const numbers = (
    options?: Intl.NumberFormatOptions,
  ): (value: number) => string => new Intl.NumberFormat(locale, options).format;
  const [plain, wholePercent] = [numbers(), numbers({ style: "percent" })];
  const tenths = numbers({
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  const compact = numbers({
    notation: "compact",
    compactDisplay: "long",
    maximumSignificantDigits: 2,
  });
  const inPowers = (count: number): string => {
    const [digits, power] = count.toExponential(1).split("e+");
    return `${tenths(Number(digits))} × 10${
      power.replace(/\d/g, (it) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(it)])
    }`;
  };
  const plurals = new Intl.PluralRules(locale);
  const lists = new Intl.ListFormat(locale, { style: "narrow" });
  const dates = new Intl.DateTimeFormat(locale, {
    dateStyle: "medium",
    timeZone: "UTC",
  });

  const splitTexts = new Map<string, string[]>();

  const word = (group: string, id: Value): string =>
    String(catalogue[`${group}.${id}`] ?? id);
  const rows = word("board", "rows");
  const cell = (name: string): string => {
    const [row, column] = [
      name.charCodeAt(0) - "A".charCodeAt(0),
      name.slice(1),
    ];
    if (!axes) return (rows[row] ?? name.charAt(0)) + column;
    return column ? `(${column}, ${axes - row})` : String(axes - row);
  };
  const percent = (chance: number): string => {
    if (chance > 0 && chance < 0.005) return `<${wholePercent(0.01)}`;
    if (chance < 1 && chance >= 0.995) return `>${wholePercent(0.99)}`;
    return wholePercent(chance);
  };
  const writers: Record<string, (value: Value) => string> = {
    ship: (id) => word("ship", id),
    rules: (id) => word("rules", id),
    direction: (id) => word("direction", id),
    cell: (name) => cell(String(name)),
    percent: (chance) => percent(Number(chance)),
    date: (time) => dates.format(new Date(time)),
    plain: (value) => typeof value === "number" ? plain(value) : value,
  };
  const fill = (key: string, params?: Record<string, Value>): string => {
    const template = catalogue[key];
    const text = typeof template === "string"
      ? template
      : template[plurals.select(Number(params?.count))] ?? template.other;
    if (!params) return text;
    let pieces = splitTexts.get(text);
    if (!pieces) {
      // Cache the template as [text, name, type, text, …], as boards use it
      // often.
      pieces = text.split(/\{(\w+)(?::(\w+))?\}/);
      splitTexts.set(text, pieces);
    }
    let sentence = pieces[0];
    for (let at = 1; at < pieces.length; at += 3) {
      sentence += writers[pieces[at + 1] ?? "plain"](params[pieces[at]]) +
        pieces[at + 2];
    }
    return sentence;
  };
  return Object.assign(fill, {
    language: locale,
    messages: catalogue,
    axes,
    fill,
    word,
    cell,
    percent,
    sentences: (...sentences: unknown[]) =>
      sentences.filter(Boolean).join(word("sentence", "gap")),
    list: (items: string[]) => lists.format(items),
    tenths,
    roughly: (count: number) =>
      count < LARGEST_NAMED ? compact(count) : inPowers(count),
  });
}
