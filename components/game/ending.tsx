import type { JSX } from "preact";
import type { View } from "../../engine/match/project.ts";
import {
  hasWon,
  hitsShort,
  isCancelled,
  rematchStanding,
} from "../../engine/match/standing.ts";
import { LEVELS } from "../../engine/solver/choose_shot.ts";
import type { Words } from "../../messages/words.ts";
import { rulesFields } from "../../server/games/rules_fields.ts";
import { seriesText } from "../names.ts";
import { Form } from "../ui/form.tsx";
import { Link } from "../ui/link.tsx";
import { useWords } from "../ui/words.ts";
import { gameUrl, type Screen, type ScreenProps } from "./game_screen.ts";
import { given } from "./panels.ts";

/** How the game went, then "Play again?", the review and sharing. */
export function Ending({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view } = screen;
  const tone = hasWon(view)
    ? "border-gold [--tint:#ffc24b33]"
    : isCancelled(view)
    ? "border-line"
    : "border-alarm [--tint:#e3340f22]";
  return (
    <section
      id="ending"
      class={`grid grid-cols-1 gap-1.5 rounded-2xl border bg-card [background-image:linear-gradient(var(--tint),#0000)] p-3 wide:mt-[18px] wide:gap-3 ${tone}`}
    >
      <p id="verdict" class="text-sm font-medium wide:text-base">
        {t.sentences(verdict(t, screen), seriesText(t, view))}
      </p>
      {given(screen, "score")}
      <div
        role="group"
        aria-labelledby="verdict again"
        class="guarded grid grid-cols-1 gap-1.5"
      >
        <NextLevel screen={screen} />
        {given(screen, "nextStep")}
        <h2 id="again" class="font-bold">{t("again.question")}</h2>
        <Form
          action={view.terms.turns === "solo"
            ? "/games"
            : gameUrl(screen, "/rematch")}
          fields={{
            ...rulesFields(view.terms.rules),
            ...given(screen, "againFields")[0],
          }}
          class="flex flex-wrap gap-1.5 *:flex-1 *:px-1.5"
        >
          <Answers screen={screen} />
          {view.you.shots.length > 0 && given(screen, "links")}
        </Form>
      </div>
    </section>
  );
}

function Answers({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view } = screen;
  const rematch = rematchStanding(view);
  if (rematch === "agreed") {
    const next = { ...screen, view: { ...view, id: view.rematch! } };
    return (
      <Link href={gameUrl(next)} class="button primary grow-2!">
        {t("again.go")}
      </Link>
    );
  }
  if (rematch === "left" || view.them.seat.kind === "open") {
    return (
      <Link href="/games" class="button primary grow-2!">
        {t("again.newGame")}
      </Link>
    );
  }
  const isOffered = rematch === "offered";
  return (
    <>
      {/* After an offer "Yes" keeps its place, so a second press meets nothing. */}
      <button type="submit" class="button primary" disabled={isOffered}>
        {t(isOffered ? "again.offered" : "again.yes")}
      </button>
      {isOffered
        ? (
          <button type="submit" name="withdraw" value="yes" class="button">
            {t("again.withdraw")}
          </button>
        )
        : (
          <button
            type="submit"
            class="button"
            formaction={gameUrl(screen, "/leave")}
          >
            {t("again.no")}
          </button>
        )}
    </>
  );
}

/** Whoever beats a computer is offered the next. */
function NextLevel({ screen: { view } }: ScreenProps): JSX.Element | null {
  const t = useWords();
  const { them: { seat }, terms: { rules, turns } } = view;
  const opponent = seat.kind === "computer" && hasWon(view) &&
    LEVELS[LEVELS.indexOf(seat.level) + 1];
  if (!opponent) return null;
  return (
    <Form action="/games" fields={{ opponent, ...rulesFields(rules), turns }}>
      <button type="submit" class="button w-full border-gold">
        {t("again.nextLevel", { level: t(`level.${opponent}`) })}
      </button>
    </Form>
  );
}

function verdict(t: Words, screen: Screen): string {
  const { view } = screen;
  if (isCancelled(view)) return t("verdict.cancelled");
  return given(screen, "verdict")[0] ?? closeness(t, view);
}

function closeness(t: Words, view: View): string {
  return hasWon(view)
    ? t("verdict.theyWereShort", { count: hitsShort(view, view.them) })
    : t("verdict.youWereShort", { count: hitsShort(view, view.you) });
}
