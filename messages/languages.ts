import { de } from "./de.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { pt } from "./pt.ts";
import { ru } from "./ru.ts";
import { english, type Words, wordsFor } from "./words.ts";
import { zh } from "./zh.ts";

/** Every language, by the code that begins its tags in `Accept-Language`. */
export const LANGUAGES: ReadonlyMap<string, Words> = new Map([
  ["en", english],
  ["es", wordsFor("es", es)],
  ["fr", wordsFor("fr", fr)],
  ["de", wordsFor("de", de)],
  ["pt", wordsFor("pt-BR", pt)],
  ["ru", wordsFor("ru", ru)],
  ["zh", wordsFor("zh-Hans", zh)],
]);
