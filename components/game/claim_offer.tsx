// The ways out of a wait that has gone on too long. Their buttons may stand
// inside the placing form, so their own forms are drawn apart.
import type { JSX } from "preact";
import { rulesFields } from "../../server/games/rules_fields.ts";
import { Form } from "../ui/form.tsx";
import { useWords } from "../ui/words.ts";
import { gameUrl, type Screen, type ScreenProps } from "./game_screen.ts";

/** A claim against a silent opponent, or a computer in place of anybody. */
export function Offers({ screen }: ScreenProps): JSX.Element | null {
  const t = useWords();
  const { view: { phase }, lastChoices: { level }, offersComputer } = screen;
  if (!offersComputer && !canClaim(screen)) return null;
  return (
    <button
      type="submit"
      form="offer"
      class="button guarded w-full border-gold"
    >
      {offersComputer
        ? t("queue.computer", { level: t(`level.${level}`) })
        : t(phase.is === "playing" ? "claim.win" : "claim.cancel")}
    </button>
  );
}

/** The form that `Offers` sends. */
export function OfferForms({ screen }: ScreenProps): JSX.Element | null {
  const { view: { id, terms: { rules, turns } }, lastChoices: { level } } =
    screen;
  if (screen.offersComputer) {
    return (
      <Form
        id="offer"
        action="/games"
        fields={{ opponent: level, ...rulesFields(rules), turns, instead: id! }}
      />
    );
  }
  return canClaim(screen)
    ? <Form id="offer" action={gameUrl(screen, "/claim")} updates />
    : null;
}

function canClaim(
  { view: { claimableFrom = Infinity }, now }: Screen,
): boolean {
  return now >= claimableFrom;
}
