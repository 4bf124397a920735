import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Translator } from "@/messages/translator.ts";

/** Gives the components below it the player's language. */
export const TranslatorContext = createContext<Translator | undefined>(
  undefined,
);

/** The messages in the player's language. */
export function useTranslator(): Translator {
  const words = useContext(TranslatorContext);
  if (!words) throw new Error("This component is outside a TranslatorContext");
  return words;
}
