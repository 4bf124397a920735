import type { DisplayName } from "@/engine/match/project.ts";
import type { Translator } from "@/messages/translator.ts";

/**
 * What a player is called: their own name, else one such as "Captain Otter 42".
 */
export function formatName(
  t: Translator,
  { alias, name, isErased }: DisplayName,
): string {
  if (isErased) return t("name.erased");
  const creatures = t("alias.creatures").split(",");
  const creature = creatures[alias % creatures.length];
  return name ??
    t("alias.name", {
      creature,
      number: Math.floor(alias / creatures.length) % 90 + 10,
    });
}
