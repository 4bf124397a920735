import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Words } from "../../messages/words.ts";

/** Gives the components below it the player's language. */
export const WordsContext = createContext<Words | undefined>(undefined);

/** The messages in the player's language. */
export function useWords(): Words {
  const words = useContext(WordsContext);
  if (!words) throw new Error("This component is outside a WordsContext");
  return words;
}
