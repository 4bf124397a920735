import type { JSX } from "preact";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Copyable, Icon, Link, useTranslator } from "@/components/ui/mod.ts";
import { lastVolley } from "@/engine/match/volley.ts";
import ProofCheck from "@/islands/proof_check.tsx";
import type { GameView } from "@/server/games/view.ts";
import type { RouteContext } from "@/server/http/context.ts";

/**
 * Shows the fleet's fingerprint, and gives the page's script what it needs to
 * check the proof.
 */
export function proofPanels(
  { state: { t } }: RouteContext,
  { view }: Screen,
): Panels {
  const { id, you, facts: { commitment, proof } } = view;
  const answers = (proof ? you.shots : lastVolley(you)).map((
    { cell, result },
  ) => `${cell} ${result}`);
  return {
    islands: <ProofCheck />,
    more: <Fingerprint view={view} />,
    endingLead: proof && (
      <p
        role="alert"
        class="card p-3 font-bold text-accent"
        data-if="proof-false"
        hidden
      >
        {t("proof.false")}
      </p>
    ),
    pageState: id && commitment
      ? { fleet: { game: `${id} ${you.side}`, commitment, proof, answers } }
      : undefined,
  };
}

/**
 * The fingerprint, in the More menu. After the game it comes with a command
 * that checks it.
 */
function Fingerprint(
  { view: { facts: { commitment, proof } } }: { view: GameView },
): JSX.Element | null {
  const t = useTranslator();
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
