import type { JSX } from "preact";
import { hasTurn } from "../../engine/match/standing.ts";
import { volleySize } from "../../engine/match/volley.ts";
import { LanguageLabel } from "../language_label.tsx";
import { Fold, FoldRow } from "../ui/fold.tsx";
import { Form } from "../ui/form.tsx";
import { Link } from "../ui/link.tsx";
import { useWords } from "../ui/words.ts";
import { CellInput } from "./cell_input.tsx";
import { Clock } from "./clock.tsx";
import { gameUrl, type ScreenProps } from "./game_screen.ts";
import { Reactions } from "./opponent_panel.tsx";
import { given } from "./panels.ts";
import { ResignLink } from "./resign_link.tsx";

/** The row under a battle. All but the hint is folded away. */
export function Tools({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view: { terms, policy, phase, you }, startFields, typed } = screen;
  const isPlaying = phase.is === "playing";
  return (
    <FoldRow>
      {terms.turns === "salvo" && isPlaying && <FireVolley screen={screen} />}
      <Clock screen={screen} />
      {given(screen, "tools")}
      {policy.hints && terms.turns === "solo" && isPlaying && (
        <Form
          action={gameUrl(screen, "/hint")}
          fields={{ ...startFields, hint: "on" }}
          updates
        >
          <button type="submit" class="button size-full px-2">
            {t("controls.hint")}
          </button>
        </Form>
      )}
      {isPlaying && (
        <Fold id="typing" label={t("controls.type")} open={typed !== undefined}>
          <Form
            action={gameUrl(screen)}
            fields={{
              ...startFields,
              via: "typing",
              side: policy.oneDevice ? you.side : undefined,
            }}
            class="flex flex-wrap items-center justify-between gap-2"
            updates
          >
            <CellInput
              screen={screen}
              name="target"
              label={t(
                terms.turns === "salvo" ? "controls.cells" : "controls.cell",
              )}
            />
            <button type="submit" class="button primary px-6">
              {t("controls.fire")}
            </button>
          </Form>
        </Fold>
      )}
      <Reactions screen={screen} />
      <More screen={screen} />
    </FoldRow>
  );
}

/**
 * Sends the ticked cells. The stylesheet counts them, with or without script.
 */
function FireVolley({ screen: { view } }: ScreenProps): JSX.Element {
  const t = useWords();
  const count = volleySize(view.terms, view.you.shots, view.them.shots);
  return (
    <button
      type="submit"
      id="volley"
      form="fire"
      class="button primary flex-row gap-1.5"
      disabled={!hasTurn(view)}
    >
      {t("controls.fire")}{" "}
      <span class="ticked" aria-hidden="true">/{count}</span>
      <span class="sr-only">{t("salvo.size", { count })}</span>
    </button>
  );
}

function More({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view: { id, phase } } = screen;
  const isOver = phase.is === "over";
  return (
    <Fold id="more" label={t("controls.more")}>
      {id && (
        <Link href={`/games/${id}/log`} class="button">{t("log.title")}</Link>
      )}
      <Link href="/help" class="button">{t("nav.help")}</Link>
      <Link href="/language" class="button">
        <LanguageLabel />
      </Link>
      {!isOver && <ResignLink screen={screen} />}
      {!isOver && given(screen, "more")}
    </Fold>
  );
}
