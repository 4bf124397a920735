import type { JSX } from "preact";
import { SolitairePage } from "@/features/solitaire/pages/solitaire_page.tsx";
import { Translated } from "@/features/solitaire/pages/translated.tsx";
import type { SolitaireScreen } from "@/features/solitaire/pages/use_solitaire.ts";
import type { Phrasebook } from "@/messages/translator.ts";

/** Plays a Solitaire in the browser, with no request until it is solved. */
export default function SolitairePlayer(
  { screen, phrasebook }: { screen: SolitaireScreen; phrasebook: Phrasebook },
): JSX.Element {
  return (
    <Translated phrasebook={phrasebook}>
      <SolitairePage screen={screen} />
    </Translated>
  );
}
