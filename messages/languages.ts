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

/** Every language, by the code that begins its tags in `Accept-Language`. */
export const LANGUAGES: ReadonlyMap<string, Translator> = new Map([
  ["en", english],
  ["es", translatorOf("es", es)],
  ["fr", translatorOf("fr", fr)],
  ["de", translatorOf("de", de)],
  ["pt", translatorOf("pt-BR", pt)],
  ["ru", translatorOf("ru", ru)],
  ["zh", translatorOf("zh-Hans", zh)],
]);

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
