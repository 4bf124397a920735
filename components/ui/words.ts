import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { english, type Words } from "../../messages/words.ts";

/** Gives the components below it the player's language. */
export const WordsContext = createContext<Words>(english);

/** The messages in the player's language. */
export function useWords(): Words {
  return useContext(WordsContext);
}
