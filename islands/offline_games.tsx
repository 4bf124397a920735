import type { JSX } from "preact";
import { OfflinePage } from "@/features/solitaire/pages/offline_page.tsx";
import { Translated } from "@/features/solitaire/pages/translated.tsx";
import type { Phrasebook } from "@/messages/translator.ts";

/** The games that need no connection. */
export default function OfflineGames(
  { phrasebook }: { phrasebook: Phrasebook },
): JSX.Element {
  return (
    <Translated phrasebook={phrasebook}>
      <OfflinePage />
    </Translated>
  );
}
