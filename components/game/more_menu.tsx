import type { JSX } from "preact";
import { Clock } from "@/components/game/clock.tsx";
import { playAgainForm } from "@/components/game/ending.tsx";
import {
  gameUrl,
  isUntouched,
  type ScreenProps,
  typingUrl,
} from "@/components/game/game_screen.ts";
import { panelValues } from "@/components/game/panels.ts";
import {
  Dropdown,
  Form,
  Icon,
  Link,
  SoundSwitch,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import type { View } from "@/engine/match/project.ts";
import { facesPerson } from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";

/** The More menu, which holds a game's less important actions. */
export function More(
  { screen, classes }: ScreenProps & { classes?: string },
): JSX.Element {
  const t = useTranslator();
  const { view, view: { id, phase } } = screen;
  return (
    <Dropdown
      id="more"
      classes={classes}
      label={<Icon name="more" label={t("controls.more")} />}
    >
      {isUntouched(view) && <HintButton screen={screen} classes="item" />}
      {panelValues(screen, "question").length > 0 && (
        <Form {...playAgainForm(screen)}>
          <Submit class="item">{t("again.item")}</Submit>
        </Form>
      )}
      {phase.is === "over" && facesPerson(view) &&
        view.them.seat.kind === "player" && (
        <Form action={gameUrl(screen, "/react")} updates>
          <Submit name="reaction" value="thanks" class="item">
            {t("reaction.say")}: {t("reaction.thanks")}
          </Submit>
        </Form>
      )}
      {phase.is === "playing" && !view.terms.labels && (
        <Link href={typingUrl(screen)} class="item" data-opens-typing>
          {t("controls.type")}
        </Link>
      )}
      {panelValues(screen, "more")}
      <SoundSwitch classes="item" />
      {id && phase.is !== "placing" && (
        <Link href={`/games/${id}/log`} class="item">{t("log.title")}</Link>
      )}
      <Link href="/about" class="item">{t("about.title")}</Link>
      <Link href="/help" class="item">{t("nav.help")}</Link>
      <Link href="/settings" class="item">
        {t("settings.title")}
        <Icon name="globe" />
      </Link>
      {id && phase.is !== "over" && (
        <Link class="item" href={gameUrl(screen, "/resign")}>
          {t(`${quitAction(view)}.link`)}
        </Link>
      )}
      {panelValues(screen, "lastInMenu")}
    </Dropdown>
  );
}

/** The clock and More, at the end of the status row. */
export function Corner({ screen }: ScreenProps): JSX.Element {
  return (
    <div id="corner" class="corner">
      <Clock screen={screen} />
      <More screen={screen} />
    </div>
  );
}

/** Asks for a hint, where the game allows one. */
export function HintButton(
  { screen, classes }: ScreenProps & { classes: string },
): JSX.Element | null {
  const t = useTranslator();
  if (!screen.view.policy.hints) return null;
  return (
    <Form
      action={gameUrl(screen, "/hint")}
      fields={{ ...screen.startFields, hint: "on" }}
      class="grow"
      updates
    >
      <Submit class={classes}>
        {t("controls.hint")}
        <Icon name="hint" />
      </Submit>
    </Form>
  );
}

/** What giving up this game is called. */
export function quitAction(
  { terms, phase }: View,
): "giveUp" | "cancel" | "resign" {
  if (isHunt(terms)) return "giveUp";
  return phase.is === "placing" ? "cancel" : "resign";
}
