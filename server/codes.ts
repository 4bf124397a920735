import { pick, type Random } from "@/engine/random.ts";

// No vowels, so that a code spells nothing, and nothing that reads as another.
const ALPHABET = [..."BCDFGHJKMNPQRSTVWXZ23456789"];
const USUAL_LENGTH = 6;
// What a Russian keyboard gives for the letters that look the same.
const CYRILLIC_TWINS: Record<string, string> = {
  В: "B",
  С: "C",
  Н: "H",
  К: "K",
  М: "M",
  Р: "P",
  Т: "T",
  Х: "X",
};

/** A code that can be read aloud. */
export function drawCode(random: Random, length = USUAL_LENGTH): string {
  return Array.from({ length }, () => pick(ALPHABET, random)).join("");
}

/** A code as people type it: in any case, with any spaces or dashes. */
export function readCode(
  text: string,
  length = USUAL_LENGTH,
): string | undefined {
  const characters = [
    ...text.normalize("NFKC").toUpperCase().replace(/[^\p{L}\p{N}]/gu, ""),
  ].map((it) => CYRILLIC_TWINS[it] ?? it);
  return characters.length === length &&
      characters.every((it) => ALPHABET.includes(it))
    ? characters.join("")
    : undefined;
}

/** Where a code is typed, as it is told to a room. */
export function codeAddress(origin: string): string {
  return `${new URL(origin).host}/c`;
}
