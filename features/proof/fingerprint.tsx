import type { JSX } from "preact";
import { Copyable } from "../../components/ui/copyable.tsx";
import { Link } from "../../components/ui/link.tsx";
import { useWords } from "../../components/ui/words.ts";
import type { GameView } from "../../server/games/view.ts";

/** As much of a fingerprint as a person would compare. */
export function shortFingerprint(commitment: string): string {
  return commitment.slice(0, 8);
}

/**
 * One quiet line that shows the hidden fleet never moved, with the whole of it
 * folded away.
 */
export function Fingerprint(
  { view: { facts: { commitment, proof } } }: { view: GameView },
): JSX.Element | null {
  const t = useWords();
  if (!commitment) return null;
  return (
    <details id="fingerprint" class="text-xs text-faint">
      {/* The verdict comes a moment later, so its line is kept free. */}
      <summary class={proof ? "min-h-11 py-1.5" : "py-1.5"}>
        {t("proof.line", { fingerprint: shortFingerprint(commitment) })}{" "}
        {proof && (
          <>
            <span class="text-good" data-if="proof-true" hidden>
              {t("proof.true")}
            </span>
            <span data-if="proof-unwitnessed" hidden>
              {t("proof.unwitnessed")}
            </span>
            <b class="text-alarm" data-if="proof-false" hidden>
              {t("proof.false")}
            </b>
          </>
        )}
      </summary>
      <div class="grid grid-cols-1 gap-1">
        <code class="break-all">{commitment}</code> {proof && (
          <Copyable
            label={t("proof.command")}
            text={`printf %s '${proof}' | sha256sum`}
          />
        )} <Link href="/help#proof" class="py-1">{t("help.proof")}</Link>
      </div>
    </details>
  );
}
