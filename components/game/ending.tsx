import type { ComponentChildren, JSX } from "preact";
import { gameUrl, type ScreenProps } from "@/components/game/game_screen.ts";
import { panelValues } from "@/components/game/panels.ts";
import { Form, Link, Submit, useTranslator } from "@/components/ui/mod.ts";
import { rematchStanding } from "@/engine/match/standing.ts";
import { rulesFields } from "@/server/games/rules_fields.ts";

/** The end of a game: "Play again?", the features' links and a next step. */
export function Ending(
  { screen, more }: ScreenProps & { more?: ComponentChildren },
): JSX.Element {
  const t = useTranslator();
  const { view } = screen;
  const lead = panelValues(screen, "endingLead");
  const [nextStep] = [
    ...panelValues(screen, "nextStep"),
    ...panelValues(screen, "fallbackStep"),
  ];
  return (
    <section
      id="ending"
      class="guarded mt-auto flex flex-wrap gap-1.5 *:min-w-0 *:grow *:basis-72 wide:my-auto"
    >
      <div class="card grid grid-cols-1 gap-1 px-3 pt-2 pb-0.5">
        {lead}
        <Form
          action={view.terms.turns === "solo"
            ? "/games"
            : gameUrl(screen, "/rematch")}
          fields={{
            ...rulesFields(view.terms.rules),
            clock: view.terms.clock,
            ...panelValues(screen, "againFields")[0],
          }}
          class="flex flex-wrap items-center justify-end gap-2 last:mb-1.5"
        >
          <h2 id="again" class="grow font-bold">{t("again.question")}</h2>
          <Answers
            screen={screen}
            classes={lead.length > 0 ? "button" : "button primary"}
          />
        </Form>
        <EndingLinks screen={screen} more={more} />
      </div>
      {nextStep && (
        <div id="next-step" class="card grid grid-cols-1 content-center">
          {nextStep}
        </div>
      )}
      {panelValues(screen, "afterEnding")}
    </section>
  );
}

/** The features' links from a finished game, such as to its review. */
export function EndingLinks(
  { screen, more }: ScreenProps & { more?: ComponentChildren },
): JSX.Element | null {
  const links = screen.view.you.shots.length > 0
    ? panelValues(screen, "links")
    : [];
  if (links.length === 0 && !more) return null;
  return <div class="relative flex flex-wrap justify-around">{links}{more}
  </div>;
}

function Answers(
  { screen, classes }: ScreenProps & { classes: string },
): JSX.Element {
  const t = useTranslator();
  const { view } = screen;
  const rematch = rematchStanding(view);
  if (rematch === "agreed") {
    return (
      <Link
        href={gameUrl({ ...screen, view: { ...view, id: view.rematch! } })}
        class={classes}
      >
        {t("again.go")}
      </Link>
    );
  }
  if (rematch === "left" || view.them.seat.kind === "open") {
    return <Link href="/games" class={classes}>{t("again.newGame")}</Link>;
  }
  const isOffered = rematch === "offered";
  // After an offer, "Yes" stays in place but is disabled, so that a second
  // click cannot land on another button.
  return (
    <>
      <Submit
        class={`${classes} min-w-[88px]`}
        aria-describedby="again"
        disabled={isOffered}
      >
        {t(isOffered ? "again.offered" : "again.yes")}
      </Submit>
      {isOffered
        ? (
          <Submit name="withdraw" value="yes">
            {t("again.withdraw")}
          </Submit>
        )
        : (
          <Submit
            class="button min-w-[60px]"
            aria-describedby="again"
            formaction={gameUrl(screen, "/leave")}
          >
            {t("again.no")}
          </Submit>
        )}
    </>
  );
}
