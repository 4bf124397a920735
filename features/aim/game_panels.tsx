import type { JSX } from "preact";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { localName, sideName } from "@/components/names.ts";
import { Icon, Link, useTranslator } from "@/components/ui/mod.ts";
import { AimHeading, AimScale } from "@/features/aim/aim_scale.tsx";
import { comparedAim, findAims } from "@/features/aim/commands.ts";
import {
  aimFigure,
  aimScore,
  aimVerdict,
  characterAims,
  type ComparedAim,
  scaleOf,
  whyUnjudged,
} from "@/features/aim/scale.ts";
import type { Aims } from "@/features/aim/store.ts";
import type { Translator } from "@/messages/translator.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RouteContext } from "@/server/http/context.ts";

const SHARED_SQUARES = 10;

/** The player's aim at the end of a game. The first answer does not wait for it; the page then asks again with `?aim`. */
export async function aimPanels(
  { url, state, state: { t } }: RouteContext,
  { view }: Screen,
): Promise<Panels | undefined> {
  const { id, kind, phase, you } = view;
  if (!id || phase.is !== "over" || whyUnjudged(kind, view, you)) {
    return undefined;
  }
  const waits = waitsForAim(url);
  const aims = await findAims(state, id, waits);
  const compared = aims && comparedAim(kind, view, aims);
  return {
    endingLead: <AimCard view={view} aims={aims} compared={compared} />,
    pageState: { restUrl: aims || waits ? undefined : `/games/${id}?aim` },
    share: { line: compared && sharedAim(t, compared.aim) },
  };
}

/** Whether the answer to this address should wait until the aim is known. */
export function waitsForAim({ searchParams, pathname }: URL): boolean {
  return searchParams.has("aim") || pathname.endsWith("/share");
}

/** Its size is the same before and after the aim is known. */
function AimCard(
  { view, aims, compared }: {
    view: GameView;
    aims?: Aims;
    compared?: ComparedAim;
  },
): JSX.Element {
  const t = useTranslator();
  const { kind, terms, policy, you, them } = view;
  const aim = compared?.aim;
  const theirs = aims &&
    comparedAim(kind, { ...view, you: them, them: you }, aims)?.aim;
  const title = !compared
    ? t("review.ask")
    : policy.oneDevice
    ? t("aim.of", { name: localName(t, you.side) })
    : aimVerdict(t, compared);
  const about = theirs === undefined ? t("aim.review") : t("aim.theirs", {
    name: sideName(t, view, them),
    aim: aimFigure(t, theirs),
  });
  return (
    <Link
      id="aim"
      href={`/games/${view.id}/review`}
      class="card block py-1 pr-2 pl-3 no-underline hover:border-faint"
    >
      <AimHeading
        aim={aim}
        title={title}
        about={about}
      >
        <Icon name="next" />
      </AimHeading>
      <span class="block pr-3 pb-1">
        <AimScale
          characters={characterAims([scaleOf(kind, terms)])}
          aim={aim}
          theirs={theirs}
        />
      </span>
    </Link>
  );
}

function sharedAim(t: Translator, aim: number): string {
  const filled = Math.round(aim * SHARED_SQUARES);
  const bar = "🟨".repeat(filled) + "⬜".repeat(SHARED_SQUARES - filled);
  return `${bar} ${t("aim.shared", { score: aimScore(aim) })}`;
}
