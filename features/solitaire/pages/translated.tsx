import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { TranslatorContext } from "@/components/ui/translator.ts";
import { createTranslator, type Phrasebook } from "@/messages/translator.ts";

/** Gives an island's components their translator, which the page's own context cannot reach. */
export function Translated(
  { phrasebook, children }: {
    phrasebook: Phrasebook;
    children: ComponentChildren;
  },
): JSX.Element {
  const t = useMemo(
    () => createTranslator(phrasebook.language, phrasebook.messages),
    [],
  );
  return (
    <TranslatorContext.Provider value={t}>
      {children}
    </TranslatorContext.Provider>
  );
}
