import type { JSX } from "preact";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { localName, sideName } from "@/components/names.ts";
import { Icon, Link, useTranslator } from "@/components/ui/mod.ts";
import type { View } from "@/engine/match/project.ts";
import { AimHeading, AimScale, comparison } from "@/features/aim/aim_scale.tsx";
import { findAims } from "@/features/aim/commands.ts";
import { aimScore, isJudgeable } from "@/features/aim/scale.ts";
import type { Translator } from "@/messages/translator.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RouteContext } from "@/server/http/context.ts";

const SHARED_SQUARES = 10;

/** The player's aim at the end of a game. The first answer does not wait for it; the page then asks again with `?aim`. */
export async function aimPanels(
  { url, state, state: { t } }: RouteContext,
  { view }: Screen,
): Promise<Panels | undefined> {
  const { id, phase, you } = view;
  if (!id || phase.is !== "over" || !isJudgeable(you.shots)) {
    return undefined;
  }
  const waits = waitsForAim(url);
  const aims = await findAims(state, id, waits);
  const aim = aims?.[you.side] ?? undefined;
  return {
    endingLead: (
      <AimCard
        view={view}
        aim={aim}
        theirs={aims?.[view.them.side] ?? undefined}
      />
    ),
    pageState: { restUrl: aims || waits ? undefined : `/games/${id}?aim` },
    share: { line: aim === undefined ? undefined : sharedAim(t, view, aim) },
  };
}

/** Whether the answer to this address should wait until the aim is known. */
export function waitsForAim({ searchParams, pathname }: URL): boolean {
  return searchParams.has("aim") || pathname.endsWith("/share");
}

/** Its size is the same before and after the aim is known. */
function AimCard(
  { view, aim, theirs }: { view: GameView; aim?: number; theirs?: number },
): JSX.Element {
  const t = useTranslator();
  return (
    <Link
      id="aim"
      href={`/games/${view.id}/review`}
      class="card block py-1 pr-2 pl-3 no-underline hover:border-faint"
    >
      <AimHeading
        aim={aim}
        title={titleOf(t, view, aim, theirs)}
        about={aboutOf(t, view, theirs)}
      >
        <Icon name="next" />
      </AimHeading>
      <span class="block pr-3 pb-1">
        <AimScale rules={view.terms.rules} aim={aim} theirs={theirs} />
      </span>
    </Link>
  );
}

function titleOf(
  t: Translator,
  view: View,
  aim?: number,
  theirs?: number,
): string {
  if (aim === undefined) return t("review.ask");
  if (view.policy.oneDevice) {
    return t("aim.of", { name: localName(t, view.you.side) });
  }
  if (theirs === undefined || aimScore(aim) === aimScore(theirs)) {
    return comparison(t, view.terms.rules, aim);
  }
  return t(aim > theirs ? "aim.better" : "aim.outAimed");
}

function aboutOf(t: Translator, view: View, theirs?: number): string {
  if (theirs !== undefined) {
    return t("aim.theirs", { name: sideName(t, view, view.them), aim: theirs });
  }
  return t(view.you.hintedAt === undefined ? "aim.review" : "aim.hinted");
}

function sharedAim(t: Translator, { you }: View, aim: number): string {
  const filled = Math.round(aim * SHARED_SQUARES);
  const bar = "🟨".repeat(filled) + "⬜".repeat(SHARED_SQUARES - filled);
  return t.sentences(
    `${bar} ${t("aim.shared", { score: aimScore(aim) })}`,
    you.hintedAt !== undefined && t("list.assisted"),
  );
}
