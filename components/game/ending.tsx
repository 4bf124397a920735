import type { JSX } from "preact";
import { rematchStanding } from "../../engine/match/standing.ts";
import { Form } from "../ui/form.tsx";
import { Link } from "../ui/link.tsx";
import { Note, Row } from "../ui/text.tsx";
import { useWords } from "../ui/words.ts";
import { endingOf } from "./narration.ts";
import { gameUrl, type ScreenProps } from "./screen.ts";

/** The result, the question "Play again?", and the way to the review. */
export function Ending({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view } = screen;
  return (
    <section
      id="ending"
      class="grid gap-2 rounded-lg border border-line bg-card p-3"
    >
      <h2 class="font-serif text-[1.375rem]/tight font-bold">
        {endingOf(t, view)}
      </h2>
      {view.you.hintedAt !== undefined && <Note>{t("hint.taken")}</Note>}
      <NextGame screen={screen} />
      {view.you.shots.length > 0 && (
        <Row>
          <Link href={`/games/${view.id}/review`}>{t("ending.review")}</Link>
        </Row>
      )}
    </section>
  );
}

function NextGame({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view } = screen;
  const rematch = rematchStanding(view);
  if (rematch === "agreed") {
    const next = { ...screen, view: { ...view, id: view.rematch! } };
    return (
      <Row>
        <Link href={gameUrl(next)} class="button primary">{t("again.go")}</Link>
      </Row>
    );
  }
  if (rematch === "left" || rematch === "unjoined") {
    return (
      <Row>
        <Link href="/games" class="button primary">{t("again.newGame")}</Link>
      </Row>
    );
  }
  const isSolo = view.terms.turns === "solo";
  const isOffered = rematch === "offered";
  return (
    <Form
      action={isSolo ? "/games" : gameUrl(screen, "/rematch")}
      fields={{ rules: view.terms.rules.id }}
      class="flex flex-wrap items-center gap-2"
    >
      <p class="w-full font-semibold">{t("again.question")}</p>
      {/* After an offer "Yes" keeps its place, so a second press meets no "No". */}
      <button
        type="submit"
        class="button primary w-36 justify-center"
        disabled={isOffered}
      >
        {t(isSolo ? "again.solo" : isOffered ? "again.offered" : "again.duel")}
      </button>
      <button
        type="submit"
        class="button"
        formaction={gameUrl(screen, "/leave")}
      >
        {t(isOffered ? "again.withdraw" : "again.no")}
      </button>
    </Form>
  );
}
