// What there is to a game with another person: who they are, and what one may
// say.
import type { JSX } from "preact";
import { facesPerson } from "../../engine/match/standing.ts";
import { REACTIONS } from "../../engine/match/terms.ts";
import { opponentName } from "../names.ts";
import { Fold } from "../ui/fold.tsx";
import { Form } from "../ui/form.tsx";
import { useWords } from "../ui/words.ts";
import { freshReaction, gameUrl, type ScreenProps } from "./game_screen.ts";

/** The opponent's name, and with script whether they are there. */
export function OpponentName(
  { screen: { view } }: ScreenProps,
): JSX.Element | null {
  const t = useWords();
  if (!facesPerson(view) || view.them.seat.kind !== "player") return null;
  return (
    <p
      id="opponent"
      class="flex h-[1.125rem] min-w-0 gap-1.5 text-xs wide:text-sm"
    >
      <bdi class="truncate font-bold">{opponentName(t, view)}</bdi>
      <span class="shrink-0 text-good" data-if="here" hidden>
        ● {t("presence.here")}
      </span>
      <span class="shrink-0 text-faint" data-if="away" hidden>
        ○ {t("presence.away")}
      </span>
    </p>
  );
}

/** What the opponent has just said, over the sea. The status says it too. */
export function Bubble({ screen }: ScreenProps): JSX.Element | null {
  const t = useWords();
  const reaction = freshReaction(screen);
  if (!reaction) return null;
  return (
    <p
      id={`bubble${reaction.at}`}
      aria-hidden="true"
      class="bubble pointer-events-none absolute top-7 right-2 z-10 rounded-2xl rounded-tr-sm bg-card px-3 py-1.5 font-bold opacity-0 [box-shadow:0_8px_24px_#0005]"
    >
      {t(`reaction.${reaction.reaction}`)}
    </p>
  );
}

/**
 * The few things that can be said, and the switch that hides the opponent's.
 */
export function Reactions({ screen }: ScreenProps): JSX.Element | null {
  const t = useWords();
  const { view, view: { you: { isMuted } } } = screen;
  if (!facesPerson(view) || view.them.seat.kind !== "player") return null;
  return (
    <Fold id="reactions" label={t("reaction.say")}>
      <Form
        action={gameUrl(screen, "/react")}
        class="flex flex-wrap gap-1.5 *:grow"
        updates
      >
        {REACTIONS.map((reaction) => (
          <button type="submit" name="reaction" value={reaction} class="button">
            {t(`reaction.${reaction}`)}
          </button>
        ))}
        <button
          type="submit"
          name="mute"
          value={isMuted ? "no" : "yes"}
          class="button basis-full font-normal"
        >
          {t(isMuted ? "reaction.unmute" : "reaction.mute")}
        </button>
      </Form>
    </Fold>
  );
}
