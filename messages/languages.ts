import { de } from "@/messages/de.ts";
import { es } from "@/messages/es.ts";
import { fr } from "@/messages/fr.ts";
import { pt } from "@/messages/pt.ts";
import { ru } from "@/messages/ru.ts";
import {
  createTranslator,
  english,
  type Translator,
} from "@/messages/translator.ts";
import { zh } from "@/messages/zh.ts";

/** Every language, by the code that begins its tags in `Accept-Language`. */
export const LANGUAGES: ReadonlyMap<string, Translator> = new Map([
  ["en", english],
  ["es", createTranslator("es", es)],
  ["fr", createTranslator("fr", fr)],
  ["de", createTranslator("de", de)],
  ["pt", createTranslator("pt-BR", pt)],
  ["ru", createTranslator("ru", ru)],
  ["zh", createTranslator("zh-Hans", zh)],
]);
