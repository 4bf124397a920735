import type { JSX } from "preact";
import type { View } from "../../engine/match/project.ts";
import { Fold } from "../ui/fold.tsx";
import { Form } from "../ui/form.tsx";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { SoundSwitch } from "../ui/sound_switch.tsx";
import { useWords } from "../ui/words.ts";
import { Clock } from "./clock.tsx";
import {
  gameUrl,
  isUntouched,
  type ScreenProps,
  typingUrl,
} from "./game_screen.ts";
import { given } from "./panels.ts";

/** All that a game's page can do apart from its one job, folded away. */
export function More(
  { screen, look }: ScreenProps & { look?: string },
): JSX.Element {
  const t = useWords();
  const { view, view: { id, phase } } = screen;
  return (
    <Fold
      id="more"
      look={look}
      label={<Icon name="more" label={t("controls.more")} />}
    >
      {isUntouched(view) && <HintButton screen={screen} look="item" />}
      {phase.is === "playing" && (
        <Link href={typingUrl(screen)} class="item">{t("controls.type")}</Link>
      )}
      <SoundSwitch look="item" />
      {id && phase.is !== "placing" && (
        <Link href={`/games/${id}/log`} class="item">{t("log.title")}</Link>
      )}
      {given(screen, "more")}
      <Link href="/help" class="item">{t("nav.help")}</Link>
      <Link href="/settings" class="item">
        {t("settings.title")}
        <Icon name="globe" />
      </Link>
      {id && phase.is !== "over" && (
        <Link class="item" href={gameUrl(screen, "/resign")}>
          {t(`${wayOut(view)}.link`)}
        </Link>
      )}
    </Fold>
  );
}

/** A duel's clock and More, at the end of the status row. */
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
  { screen, look }: ScreenProps & { look: string },
): JSX.Element | null {
  const t = useWords();
  if (!screen.view.policy.hints) return null;
  return (
    <Form
      action={gameUrl(screen, "/hint")}
      fields={{ ...screen.startFields, hint: "on" }}
      class="grow"
      updates
    >
      <button type="submit" class={look}>
        {t("controls.hint")}
        <Icon name="hint" />
      </button>
    </Form>
  );
}

/** What giving up this game is called. */
export function wayOut({ terms, phase }: View): "giveUp" | "cancel" | "resign" {
  if (terms.turns === "solo") return "giveUp";
  return phase.is === "placing" ? "cancel" : "resign";
}
