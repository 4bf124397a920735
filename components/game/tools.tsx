import type { JSX } from "preact";
import { RULES_IDS } from "../../engine/rules.ts";
import { Legend } from "../board/legend.tsx";
import { ShotLog } from "../board/shot_log.tsx";
import { gameName, seriesText } from "../names.ts";
import { Fold, FoldRow } from "../ui/fold.tsx";
import { Form } from "../ui/form.tsx";
import { Link } from "../ui/link.tsx";
import { Note, Row } from "../ui/text.tsx";
import { useWords } from "../ui/words.ts";
import { CellInput, ResignLink } from "./controls.tsx";
import { gameUrl, type ScreenProps } from "./screen.ts";
import { Clock } from "./clock.tsx";
import { Reactions } from "./company.tsx";
import { Fingerprint } from "./fingerprint.tsx";

/** The row under a battle. All but the hint is folded away. */
export function Tools({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view: { terms, phase, you }, startFields, typed } = screen;
  const isPlaying = phase.is === "playing";
  const isCasualHunt = terms.turns === "solo" && terms.source.kind === "casual";
  return (
    <FoldRow>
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
              label={t("controls.cell")}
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

function RulesMenu({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const current = screen.view.terms.rules.id;
  return (
    <Fold
      id="rules"
      label={
        <span>
          {t.word("rules", current)}
          <span aria-hidden="true">&nbsp;▾</span>
        </span>
      }
    >
      <nav
        aria-label={t("form.rules")}
        class="grid gap-1 *:rounded-lg *:p-2 *:no-underline *:hover:bg-paper *:aria-[current=page]:text-accent"
      >
        {RULES_IDS.map((id) => (
          <Link href={`/?rules=${id}`} current={id === current}>
            <b>{t(`rules.${id}`)}</b>{" "}
            <small class="block text-faint">{t(`rules.${id}.about`)}</small>
          </Link>
        ))}
      </nav>
    </Fold>
  );
}

function More({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view, view: { terms: { rules, turns }, phase, you, them } } = screen;
  return (
    <Fold id="more" label={t("controls.more")}>
      <Row>
        {phase.is !== "over" && <ResignLink screen={screen} />}
        {view.id && phase.is !== "over" && (
          <Link href={`/games/${view.id}/share`} class="button">
            {t("watch.invite")}
          </Link>
        )}
        <Link href="/help" class="button">{t("nav.help")}</Link>
      </Row>
      <Note>
        <b class="block">{gameName(t, view)}</b> {seriesText(t, view)}
      </Note>
      {you.hintedAt !== undefined && <Note>{t("hint.taken")}</Note>}
      {phase.is !== "over" && <Fingerprint screen={screen} />}
      <Legend rules={rules} />
      <ShotLog heading={t("log.yours")} rules={rules} shots={you.shots} />
      {turns !== "solo" && (
        <ShotLog heading={t("log.theirs")} rules={rules} shots={them.shots} />
      )}
    </Fold>
  );
}
