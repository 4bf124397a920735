import type { JSX } from "preact";
import { shotEntry } from "../../components/names.ts";
import { Link } from "../../components/ui/link.tsx";
import { Note } from "../../components/ui/text.tsx";
import { useWords } from "../../components/ui/words.ts";
import type { Verdict } from "../../engine/solver/review.ts";
import { asShown, placeUrl, type ReviewProps } from "./review_screen.ts";

// Each differs in lightness too, so that it reads without colour.
const GOOD = "bg-(--hit) text-on-gold";
const POOR = "bg-poor text-white";
const COLOURS: Record<Verdict, string> = {
  "likeliest": GOOD,
  "close": GOOD,
  "fair": "bg-(--heat5) text-on-gold",
  "long-shot": POOR,
  "impossible": POOR,
};

/**
 * Every shot as a coloured link. They are no tab stops: keys have the links
 * below them, and with script the arrows.
 */
export function Timeline({ screen }: ReviewProps): JSX.Element {
  const t = useWords();
  const { view: { terms, you }, review: { shots }, step } = screen;
  const button = (name: string, to: number): JSX.Element => (
    <Link href={placeUrl(screen, { step: to })} class="button">{name}</Link>
  );
  return (
    <nav aria-label={t("review.timeline")} class="grid grid-cols-1 gap-2">
      <div class="flex flex-wrap gap-0.5 text-center text-tiny *:size-[24px] *:leading-[24px] *:no-underline *:aria-[current=page]:outline-3">
        {shots.map((shot, index) => {
          const { verdict } = asShown(t, shot);
          const isHit = you.shots[index].result !== "miss";
          return (
            <a
              href={placeUrl(screen, { step: index + 1 })}
              tabindex={-1}
              aria-label={t("review.entry", {
                step: index + 1,
                entry: shotEntry(t, terms.rules, you.shots[index]),
                verdict: t(`verdict.${verdict}`),
              })}
              aria-current={index + 1 === step ? "page" : "false"}
              class={`${COLOURS[verdict]}${
                isHit ? " rounded-full font-bold" : ""
              }`}
            >
              {index + 1}
            </a>
          );
        })}
      </div>
      <Note>
        {t(
          step === 0 || screen.tried !== undefined
            ? "review.timelineNote"
            : screen.hasNumbers
            ? "review.numbersNote"
            : "review.boardNote",
        )}
      </Note>
      <div class="flex flex-wrap gap-1.5 *:flex-1 *:px-1.5">
        {button(t("review.previous"), Math.max(1, step - 1))}
        {button(t("review.next"), Math.min(shots.length, step + 1))}
        {button(t("review.overview"), 0)}
      </div>
    </nav>
  );
}
