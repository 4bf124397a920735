// The two players of a duel: their faces, their names and what they say.

import type { ComponentChildren, JSX } from "preact";
import { Face } from "@/components/faces.tsx";
import {
  gameUrl,
  type ScreenProps,
  speechOf,
} from "@/components/game/game_screen.ts";
import { opponentName } from "@/components/names.ts";
import {
  Dropdown,
  Form,
  Icon,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import type { SideView, View } from "@/engine/match/project.ts";
import { facesPerson, seriesScore } from "@/engine/match/standing.ts";
import { REACTIONS } from "@/engine/match/terms.ts";

interface PlayerRowProps {
  view: View;
  side: SideView;
  name: string;
  children?: ComponentChildren;
}

/** A side's face and name, with its wins in a series. */
export function PlayerRow(
  { view, side, name, children }: PlayerRowProps,
): JSX.Element {
  const t = useTranslator();
  return (
    <div class="relative flex min-w-0 grow items-center gap-2 pair:pl-[18px]">
      <Face seat={side.seat} />
      <div class="min-w-0 text-sm/tight pair:text-control/tight">
        <bdi class="block truncate font-bold">{name}</bdi>
        {view.terms.series && (
          <small class="block text-xs text-faint">
            {t("series.wins", { count: seriesScore(view)[side.side] })}
          </small>
        )}
      </div>
      {children}
    </div>
  );
}

/** The opponent's row, with their speech bubble and a "not connected" label. */
export function Opponent(
  { screen, screen: { view } }: ScreenProps,
): JSX.Element {
  const t = useTranslator();
  return (
    <PlayerRow view={view} side={view.them} name={opponentName(t, view)}>
      {facesPerson(view) && (
        <small
          class="absolute top-0 left-0 rounded-md bg-card px-1 text-tiny/tight text-faint"
          data-if="away"
          hidden
        >
          {t("presence.away")}
        </small>
      )}
      <Bubble screen={screen} />
    </PlayerRow>
  );
}

/** What the other side has just said. It covers their name for a few seconds, and never the sea. The status reads it out. */
function Bubble({ screen }: ScreenProps): JSX.Element | null {
  const t = useTranslator();
  const speech = speechOf(t, screen);
  if (!speech) return null;
  return (
    <p
      id={`bubble-${speech.id}`}
      aria-hidden="true"
      class="bubble card pointer-events-none absolute right-0 bottom-0 left-0 z-20 flex min-h-full items-center border-gold px-2 py-0.5 text-detail/tight font-semibold opacity-0 pair:top-1/2 pair:right-auto pair:bottom-auto pair:left-[calc(22px+38px*var(--zoom))] pair:min-w-40 pair:min-h-0 pair:-translate-y-1/2 pair:px-3 pair:py-1"
    >
      <span>
        <small class="block text-tiny/3 font-normal text-faint">
          {opponentName(t, screen.view)}
        </small>
        {speech.words}
      </span>
    </p>
  );
}

/** The menu of preset reactions, with the switch that mutes the opponent's. */
export function Reactions({ screen }: ScreenProps): JSX.Element | null {
  const t = useTranslator();
  const { view, view: { you: { isMuted } } } = screen;
  if (
    !facesPerson(view) || view.them.seat.kind !== "player" ||
    view.phase.is === "over"
  ) return null;
  return (
    <Dropdown
      id="reactions"
      label={<Icon name="smile" label={t("reaction.say")} />}
    >
      <Form action={gameUrl(screen, "/react")} updates>
        {REACTIONS.map((reaction) => (
          <Submit
            name="reaction"
            value={reaction}
            class="item font-semibold"
          >
            {t(`reaction.${reaction}`)}
          </Submit>
        ))}
        <Submit
          name="mute"
          value={isMuted ? "no" : "yes"}
          class="item text-faint"
        >
          {t(isMuted ? "reaction.unmute" : "reaction.mute")}
        </Submit>
      </Form>
    </Dropdown>
  );
}
