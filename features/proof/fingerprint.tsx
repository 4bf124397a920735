import type { JSX } from "preact";
import { Copyable } from "../../components/ui/copyable.tsx";
import { Icon } from "../../components/ui/icon.tsx";
import { Link } from "../../components/ui/link.tsx";
import { useWords } from "../../components/ui/words.ts";
import type { GameView } from "../../server/games/view.ts";

/**
 * The hidden fleet's fingerprint, folded; at the end, with the way to check it.
 */
export function Fingerprint(
  { view: { facts: { commitment, proof } } }: { view: GameView },
): JSX.Element | null {
  const t = useWords();
  if (!commitment) return null;
  return (
    <details id="fingerprint">
      <summary class="item">
        {t("proof.title")}
        <Icon name="down" />
      </summary>
      <div class="grid grid-cols-1 gap-1 px-2.5 pb-2 text-xs text-faint">
        <code class="break-all">{commitment}</code> {proof && (
          <>
            <span data-if="proof-true" hidden>{t("proof.true")}</span>
            <span data-if="proof-unwitnessed" hidden>
              {t("proof.unwitnessed")}
            </span>
            <Copyable
              label={t("proof.command")}
              text={`printf %s '${proof}' | sha256sum`}
            />
          </>
        )} <Link href="/help#proof" class="py-1">{t("help.proof")}</Link>
      </div>
    </details>
  );
}
