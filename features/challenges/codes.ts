import { pick, type Random } from "../../engine/random.ts";

// No vowels, so that a code spells nothing, and nothing that reads as another.
const ALPHABET = [..."BCDFGHJKMNPQRSTVWXZ23456789"];
const LENGTH = 6;

/** A code that can be read aloud. */
export function drawCode(random: Random): string {
  return Array.from({ length: LENGTH }, () => pick(ALPHABET, random)).join("");
}

/** A code as people type it: in any case, with any spaces or dashes. */
export function readCode(text: string): string | undefined {
  const code = text.normalize("NFKC").toUpperCase().replace(
    /[^\p{L}\p{N}]/gu,
    "",
  );
  return code.length === LENGTH &&
      [...code].every((it) => ALPHABET.includes(it))
    ? code
    : undefined;
}
