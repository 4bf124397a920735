import { de } from "@/messages/de.ts";
import { en } from "@/messages/en.ts";
import { es } from "@/messages/es.ts";
import { fr } from "@/messages/fr.ts";
import { pt } from "@/messages/pt.ts";
import { ru } from "@/messages/ru.ts";
import { createTranslator, type Translator } from "@/messages/translator.ts";
import type { Catalogue, MessageKey } from "@/messages/types.ts";
import { zh } from "@/messages/zh.ts";

/** The English messages, which JSON for programs always uses. */
export const english: Translator = createTranslator("en-GB", en);

const TRANSLATIONS: Record<string, [locale: string, Catalogue]> = {
  es: ["es", es],
  fr: ["fr", fr],
  de: ["de", de],
  pt: ["pt-BR", pt],
  ru: ["ru", ru],
  zh: ["zh-Hans", zh],
};
const translators = new Map([["en", english]]);

/** Every language, by the code that begins its tags in `Accept-Language`. */
export const LANGUAGES: readonly string[] = [
  "en",
  ...Object.keys(TRANSLATIONS),
];

/** The translator for one of `LANGUAGES`. It is made when it is first needed, so that a cold start does not wait for all seven. */
export function translatorIn(code: string): Translator {
  if (!translators.has(code)) {
    translators.set(code, translatorOf(...TRANSLATIONS[code]));
  }
  return translators.get(code)!;
}

/** A translation writes just `{to}`, so each parameter is given the type that it has in English. */
function translatorOf(locale: string, catalogue: Catalogue): Translator {
  const typed = Object.entries(catalogue).map(([key, template]) => {
    let text = JSON.stringify(template);
    for (
      const [withType, name] of JSON.stringify(en[key as MessageKey]).matchAll(
        /\{(\w+):\w+\}/g,
      )
    ) {
      text = text.replaceAll(`{${name}}`, withType);
    }
    return [key, JSON.parse(text)];
  });
  return createTranslator(locale, Object.fromEntries(typed));
}
