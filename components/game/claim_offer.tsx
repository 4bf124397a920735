// An offer's button may stand inside the placing form, so its own form is drawn
// apart.

import type { JSX } from "preact";
import { Form } from "../ui/form.tsx";
import { useWords } from "../ui/words.ts";
import { gameUrl, type Screen, type ScreenProps } from "./game_screen.ts";
import { given } from "./panels.ts";

/**
 * The ways on from here: the features' own, and a claim against a silent
 * opponent.
 */
export function Offers({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const isPlaying = screen.view.phase.is === "playing";
  return (
    <>
      {given(screen, "offers")}
      {canClaim(screen) && (
        <button
          type="submit"
          form="claim"
          class="button guarded w-full border-gold"
        >
          {t(isPlaying ? "claim.win" : "claim.cancel")}
        </button>
      )}
    </>
  );
}

/** The forms that `Offers` sends. */
export function OfferForms({ screen }: ScreenProps): JSX.Element {
  return (
    <>
      {given(screen, "forms")}
      {canClaim(screen) && (
        <Form id="claim" action={gameUrl(screen, "/claim")} updates />
      )}
    </>
  );
}

function canClaim(
  { view: { claimableFrom = Infinity }, now }: Screen,
): boolean {
  return now >= claimableFrom;
}
