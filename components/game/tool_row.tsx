import type { JSX } from "preact";
import { CUSTOM, LITTLE_RULES } from "../../engine/custom_rules.ts";
import { hasTurn } from "../../engine/match/standing.ts";
import { volleySize } from "../../engine/match/volley.ts";
import { RULES_IDS } from "../../engine/rules.ts";
import { GHOST_PAR } from "../../engine/solver/strength.ts";
import { Fingerprint } from "../../features/proof/fingerprint.tsx";
import { rulesQuery } from "../../server/games/rules_fields.ts";
import { LanguageLabel } from "../language_label.tsx";
import { Fold, FoldRow } from "../ui/fold.tsx";
import { Form } from "../ui/form.tsx";
import { Link } from "../ui/link.tsx";
import { useWords } from "../ui/words.ts";
import { CellInput, ResignLink } from "./cell_input.tsx";
import { Clock } from "./clock.tsx";
import { gameUrl, type ScreenProps } from "./game_screen.ts";
import { Reactions } from "./opponent_panel.tsx";

const RULES_MENU = [
  ...RULES_IDS.map((id) => ({ id, href: `/?rules=${id}` })),
  { id: "little", href: `/?${rulesQuery(LITTLE_RULES)}` },
  { id: CUSTOM, href: "/games?rules=custom&opponent=#custom" },
] as const;

/** The row under a battle. All but the hint is folded away. */
export function Tools({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view: { terms, phase, you }, startFields, typed } = screen;
  const isPlaying = phase.is === "playing";
  const isCasualHunt = terms.turns === "solo" && terms.source.kind === "casual";
  return (
    <FoldRow>
      {terms.turns === "salvo" && isPlaying && <FireVolley screen={screen} />}
      <Clock screen={screen} />
      {isCasualHunt && <RulesMenu screen={screen} />}
      {isCasualHunt && isPlaying && (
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
              side: terms.source.kind === "local" ? you.side : undefined,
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
      {terms.source.kind === "daily" && (
        <Link href="/daily/archive" class="button">{t("archive.link")}</Link>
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

function RulesMenu({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { rules } = screen.view.terms;
  const current = rulesQuery(rules) === rulesQuery(LITTLE_RULES)
    ? "little"
    : rules.id;
  return (
    <Fold
      id="rules"
      label={
        <span>
          {t.word("rules", current)}
          <i class="ml-1.5 inline-block border-4 border-b-0 border-transparent border-t-current align-middle" />
        </span>
      }
    >
      <nav
        aria-label={t("form.rules")}
        class="grid gap-1 *:rounded-lg *:p-2 *:no-underline *:hover:bg-paper *:aria-[current=page]:text-accent"
      >
        {RULES_MENU.map(({ id, href }) => (
          <Link href={href} current={id !== CUSTOM && id === current}>
            <b>{t(`rules.${id}`)}</b>{" "}
            <small class="block text-faint">{t(`rules.${id}.about`)}</small>
          </Link>
        ))}
      </nav>
      {GHOST_PAR[current] && (
        <Form action="/games" fields={{ rules: current, hider: "ghost" }}>
          <button type="submit" class="button w-full">
            {t("ghost.name")}{" "}
            <small class="text-xs font-normal text-faint">
              {t("ghost.about")}
            </small>
          </button>
        </Form>
      )}
    </Fold>
  );
}

function More({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view, view: { id, phase } } = screen;
  const isOver = phase.is === "over";
  return (
    <Fold id="more" label={t("controls.more")}>
      {id && (
        <Link href={`/games/${id}/log`} class="button">{t("log.title")}</Link>
      )}
      {id && !isOver && (
        <Link href={`/games/${id}/share`} class="button">
          {t("watch.invite")}
        </Link>
      )}
      <Link href="/help" class="button">{t("nav.help")}</Link>
      <Link href="/language" class="button">
        <LanguageLabel />
      </Link>
      {!isOver && <ResignLink screen={screen} />}
      {!isOver && <Fingerprint view={view} />}
    </Fold>
  );
}
