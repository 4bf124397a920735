import { createHash } from "node:crypto";
import type { JSX } from "preact";
import { pageUrl, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Copyable, Link, Row, TextPage } from "@/components/ui/mod.ts";
import { otherSide } from "@/engine/match/terms.ts";
import { lastVolley } from "@/engine/match/volley.ts";
import type { Layout } from "@/engine/placement.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Observation } from "@/features/sharing/proof_check.ts";
import ProofCheck from "@/islands/proof_check.tsx";
import ShareButtons from "@/islands/share_buttons.tsx";
import type { SeatedGame } from "@/server/games/load.ts";
import type { GameFacts, GameView } from "@/server/games/view.ts";
import type { PageProps, RouteContext } from "@/server/http/context.ts";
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

/** Links to the fleet's fingerprint, and gives the page's script what it needs to check the proof. */
export function proofPanels(
  { state: { t } }: RouteContext,
  { view }: Screen,
): Panels {
  const { commitment, proof } = view.facts;
  return {
    islands: <ProofCheck />,
    lastInMenu: commitment && (
      <Link
        href={pageUrl(view).replace(/\?|$/, "/proof$&")}
        class="item"
      >
        {t("proof.title")}
      </Link>
    ),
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
    pageState: { fleet: observationOf(view) },
  };
}

function observationOf(
  { id, you, facts: { commitment, proof } }: GameView,
): Observation | undefined {
  const answers = (proof ? you.shots : lastVolley(you)).map((
    { cell, result },
  ) => `${cell} ${result}`);
  return id && commitment
    ? { game: `${id} ${you.side}`, commitment, proof, answers }
    : undefined;
}

/** The fingerprint. After the game it comes with a command that checks it. */
export function ProofPage(
  { data: view, state: { t } }: PageProps<GameView>,
): JSX.Element {
  const { commitment, proof } = view.facts;
  return (
    <TextPage heading={t("proof.title")}>
      <p>{t("proof.about")}</p>
      {commitment && (
        <code id="fingerprint" class="card p-3 break-all">{commitment}</code>
      )}
      {proof && (
        <>
          {(["true", "unwitnessed", "false"] as const).map((finding) => (
            <p class="font-semibold" data-if={`proof-${finding}`} hidden>
              {t(`proof.${finding}`)}
            </p>
          ))}
          <Copyable
            label={t("proof.command")}
            text={`printf %s '${proof}' | sha256sum`}
          />
          <ProofCheck fleet={observationOf(view)} />
          <ShareButtons />
        </>
      )}
      <Row>
        <Link href={pageUrl(view)} class="button primary">
          {t("review.back")}
        </Link>
        <Link href="/help#proof" class="button">{t("help.proof")}</Link>
      </Row>
    </TextPage>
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
