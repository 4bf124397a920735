// An offer's button may be inside the placing form. Forms cannot nest, so the
// form that it submits is drawn separately.

import type { JSX } from "preact";
import {
  gameUrl,
  type Screen,
  type ScreenProps,
} from "@/components/game/game_screen.ts";
import { panelValues } from "@/components/game/panels.ts";
import { Form, Submit, useTranslator } from "@/components/ui/mod.ts";

/** The features' extra buttons, and the one that claims a win after silence. */
export function Offers({ screen }: ScreenProps): JSX.Element {
  const t = useTranslator();
  const wouldWin = screen.view.them.shots.length > 0;
  return (
    <>
      {panelValues(screen, "offers")}
      {canClaim(screen) && (
        <Submit
          form="claim"
          class="button guarded w-full border-gold"
        >
          {t(wouldWin ? "claim.win" : "claim.cancel")}
        </Submit>
      )}
    </>
  );
}

export function OfferForms({ screen }: ScreenProps): JSX.Element {
  return (
    <>
      {panelValues(screen, "forms")}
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
