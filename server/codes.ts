import { pick, type Random } from "@/engine/random.ts";

// It has no vowels, so codes spell no words, and no look-alike characters.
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

/**
 * Normalises a typed code, in any case and spacing; undefined if it is not one.
 */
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

/** The short address at which players type a code. */
export function codeAddress(origin: string): string {
  return `${new URL(origin).host}/c`;
}
