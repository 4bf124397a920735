import { createHash } from "node:crypto";
import type { JSX } from "preact";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Copyable, Icon, Link, useTranslator } from "@/components/ui/mod.ts";
import { otherSide } from "@/engine/match/terms.ts";
import { lastVolley } from "@/engine/match/volley.ts";
import type { Layout } from "@/engine/placement.ts";
import type { Rules } from "@/engine/rules.ts";
import ProofCheck from "@/islands/proof_check.tsx";
import type { SeatedGame } from "@/server/games/load.ts";
import type { GameFacts, GameView } from "@/server/games/view.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { formatFleet } from "@/server/store/game_text.ts";

/** The proof: the fleet and a salt, as in "carrier B2-B6, …, salt 9f…". */
export function proofOf(rules: Rules, layout: Layout, salt: string): string {
  const ships = formatFleet(layout).map((span, index) =>
    `${rules.fleet[index].ship} ${span}`
  );
  return [...ships, `salt ${salt}`].join(", ");
}

/** The proof's SHA-256, which is shown as its fingerprint during the game. */
export function commitmentTo(proof: string): string {
  return createHash("sha256").update(proof).digest("hex");
}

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

export function proofFacts(
  { stored: { salt }, state: { terms, phase, sides, isSealed }, side }:
    SeatedGame,
): GameFacts | undefined {
  const hider = sides[otherSide(side)];
  if (!salt || !hider.facts.ready) return undefined;
  const proof = proofOf(terms.rules, hider.layout, salt);
  return {
    commitment: commitmentTo(proof),
    proof: phase.is === "over" && !isSealed ? proof : undefined,
  };
}
