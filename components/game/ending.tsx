import type { ComponentChildren, JSX } from "preact";
import {
  gameUrl,
  type Screen,
  type ScreenProps,
} from "@/components/game/game_screen.ts";
import { panelValues } from "@/components/game/panels.ts";
import {
  Form,
  type FormProps,
  Link,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { rematchStanding } from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { rulesFields } from "@/server/games/rules_fields.ts";

/** The end of a game: the features' cards, such as the aim, and one question. */
export function Ending({ screen }: ScreenProps): JSX.Element {
  const Usual = isHunt(screen.view.terms) ? PlayAgain : AfterDuel;
  const [question = <Usual screen={screen} />] = panelValues(
    screen,
    "question",
  );
  return (
    <section id="ending" class="ending guarded">
      {panelValues(screen, "endingLead")}
      <div class="mt-auto">{question}</div>
    </section>
  );
}

function AfterDuel({ screen }: ScreenProps): JSX.Element {
  const [next] = panelValues(screen, "nextGame");
  return (
    <div class="grid grid-cols-1 gap-2">
      {next}
      <div class="flex flex-wrap gap-2 *:flex-auto [&_.button]:grow">
        <Form {...playAgainForm(screen)} class="flex flex-wrap gap-2">
          <Rematch
            screen={screen}
            classes={next ? "button" : "button primary"}
          />
        </Form>
        {panelValues(screen, "shareButton")}
      </div>
    </div>
  );
}

function Rematch(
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
  // After an offer the button stays in place but is disabled, so that a second
  // click cannot land on another.
  return (
    <>
      <Submit class={classes} disabled={isOffered}>
        {t(
          isOffered
            ? "again.offered"
            : rematch === "asked"
            ? "again.accept"
            : "again.rematch",
        )}
      </Submit>
      {isOffered && (
        <Submit name="withdraw" value="yes">{t("again.withdraw")}</Submit>
      )}
      {rematch === "asked" && (
        <Submit formaction={gameUrl(screen, "/leave")}>
          {t("friends.decline")}
        </Submit>
      )}
    </>
  );
}

function PlayAgain({ screen }: ScreenProps): JSX.Element {
  const t = useTranslator();
  return (
    <Question text={t("again.question")} {...playAgainForm(screen)}>
      <Submit class="button primary min-w-16" aria-describedby="again">
        {t("again.yes")}
      </Submit>
      <Submit
        class="button min-w-14"
        aria-describedby="again"
        formaction={gameUrl(screen, "/leave")}
      >
        {t("again.no")}
      </Submit>
      <div class="icons-only flex">{panelValues(screen, "shareButton")}</div>
    </Question>
  );
}

/** The address and the fields that start another game like this one. */
export function playAgainForm(
  screen: Screen,
): Pick<FormProps, "action" | "fields"> {
  const { rules, turns, clock, labels } = screen.view.terms;
  const { action, fields } = panelValues(screen, "again")[0] ?? {};
  if (action) return { action };
  if (!isHunt({ turns })) return { action: gameUrl(screen, "/rematch") };
  return {
    action: "/games",
    fields: {
      ...rulesFields(rules),
      clock,
      labels,
      ...fields,
    },
  };
}

/** A question and the buttons that answer it, in one form. */
export function Question(
  { text, children, ...form }: FormProps & { text: ComponentChildren },
): JSX.Element {
  return (
    <Form {...form} class="flex flex-wrap items-center justify-end gap-2">
      <h2
        id="again"
        class="flex min-w-0 grow basis-20 items-center gap-2 text-base/tight font-bold"
      >
        {text}
      </h2>
      {children}
    </Form>
  );
}
