import type { JSX } from "preact";
import type { Status } from "@/browser/update.ts";
import { Board } from "@/components/board/board.tsx";
import { FleetList } from "@/components/board/fleet_list.tsx";
import { Ending } from "@/components/game/ending.tsx";
import { endingOf, outcomeOf } from "@/components/game/ending_text.ts";
import {
  FireVolley,
  FiringFields,
  TypingBar,
} from "@/components/game/firing.tsx";
import {
  gameUrl,
  pageUrl,
  type Screen,
  type ScreenProps,
  tickedCells,
} from "@/components/game/game_screen.ts";
import { Corner } from "@/components/game/more_menu.tsx";
import type { Panels } from "@/components/game/panels.ts";
import { ownShot } from "@/components/game/shot_text.ts";
import { isCharged, WeaponBar } from "@/components/game/weapon_bar.tsx";
import { localName, seriesText } from "@/components/names.ts";
import { Form, Link, useTranslator } from "@/components/ui/mod.ts";
import type { View } from "@/engine/match/project.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { lastVolley } from "@/engine/match/volley.ts";
import type { Translator } from "@/messages/translator.ts";
import type { Outcome } from "@/server/games/act.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";
import { rulesLabel } from "@/server/games/rules_fields.ts";
import { duelSetup } from "@/server/games/setup.ts";
import { duelTerms, startFrom } from "@/server/games/start.ts";
import type { RouteContext } from "@/server/http/context.ts";

/** A duel in which one player has both seats. */
export const TWO_PLAYERS: GameKind = {
  id: "local",
  policy: { ...STRICT, counts: false, oneDevice: true },
  title: (t, { terms }) => t("game.local", { rules: rulesLabel(terms.rules) }),
  request: {
    value: "local",
    start(context, request, commands): Promise<Outcome> {
      const seat = { kind: "player", id: context.player } as const;
      return startFrom(
        context,
        request,
        commands,
        () =>
          duelSetup(context, duelTerms(request, TWO_PLAYERS.id), [seat, seat]),
      );
    },
  },
};

/** Replaces the usual page with one that two players can both look at. */
export function oneDevicePanels(
  { url, state: { t } }: RouteContext,
  screen: Screen,
): Panels | undefined {
  const { view, view: { kind, phase, you } } = screen;
  if (kind !== TWO_PLAYERS) return undefined;
  const status = localStatus(t, view);
  if (phase.is !== "placing") {
    return { status, body: <SharedBattle screen={screen} /> };
  }
  const query = `?uncovered=${you.side}`;
  if (url.searchParams.get("uncovered") === String(you.side)) return { query };
  return {
    status,
    body: <Handover screen={screen} uncoverUrl={pageUrl(view) + query} />,
  };
}

/** Covers a fleet until its player confirms that the other is not looking. */
function Handover(
  { screen, uncoverUrl }: ScreenProps & { uncoverUrl: string },
): JSX.Element {
  const t = useTranslator();
  const { side } = screen.view.you;
  return (
    <div
      id={`cover${side}`}
      class="mx-auto grid max-w-(--stage) grid-cols-1 gap-2"
    >
      <div class="sea grid aspect-square w-full place-content-center gap-[24px] p-[24px] text-center text-white [--labels:0px]">
        <p class="text-[96px]/none font-black text-gold" aria-hidden="true">
          {side + 1}
        </p>
        <Link
          href={uncoverUrl}
          class="button primary guarded min-h-[64px] px-[24px] text-xl"
        >
          {t("local.uncover", { name: localName(t, side) })}
        </Link>
      </div>
      <Corner screen={screen} />
    </div>
  );
}

/**
 * Both boards with their ships hidden. On a phone, the active one comes first.
 */
function SharedBattle({ screen }: ScreenProps): JSX.Element {
  const t = useTranslator();
  const { view: { terms: { rules }, phase, you, them }, typed, isUpdate } =
    screen;
  const hunters = you.side === 0 ? [you, them] : [them, you];
  return (
    <div id="battle" class="grid grid-cols-1 gap-2">
      <Form
        id="fire"
        action={gameUrl(screen)}
        fields={{ side: you.side }}
        class="grid grid-cols-1 gap-2 pair:grid-cols-2 pair:gap-4"
        updates
      >
        <FiringFields screen={screen} />
        {hunters.map(({ side, shots, volleys, latestRun }) => {
          const { fleet } = hunters[1 - side];
          const hasTurn = phase.is === "playing" && phase.turn === side;
          const name = localName(t, side);
          return (
            <section
              class={`mx-auto grid w-full grid-cols-1 content-start gap-1 pair:max-w-[max(250px,100vh-17rem)] ${
                hasTurn
                  ? "guarded lit single:order-first"
                  : phase.is === "over"
                  ? ""
                  : "unlit"
              }`}
            >
              <h2
                class={`text-center font-bold ${
                  hasTurn ? "text-accent" : "text-faint"
                }`}
              >
                {t(hasTurn ? "local.fireHere" : "local.shotsOf", { name })}
              </h2>
              <div class={side === you.side ? "main-sea" : undefined}>
                <Board
                  caption={t("local.shotsOf", { name })}
                  chart={{
                    rules,
                    shots,
                    fleet,
                    ...hasTurn &&
                      {
                        sight: screen.preview?.aimedAt ?? screen.sight,
                        covered: screen.preview?.cells,
                      },
                    fresh: Math.min(
                      lastVolley({ shots, volleys }).length,
                      latestRun,
                    ),
                  }}
                  field={hasTurn ? "target" : undefined}
                  ticked={tickedCells(screen)}
                  autofocus={typed === undefined && !isUpdate
                    ? shots.at(-1)?.cell
                    : undefined}
                />
              </div>
              <FleetList
                heading={t("local.fleetOf", {
                  name: localName(t, hunters[1 - side].side),
                })}
                rules={rules}
                fleet={fleet}
              />
            </section>
          );
        })}
      </Form>
      <Corner screen={screen} />
      <div class="sticky bottom-0 z-10 mx-auto flex w-full max-w-md flex-col gap-2 bg-paper *:my-1">
        {phase.is === "over" && <Ending screen={screen} />}
        <FireVolley screen={screen} />
        <WeaponBar screen={screen} />
        <TypingBar screen={screen} />
      </div>
    </div>
  );
}

/** What a shared screen says, to both players. */
export function localStatus(t: Translator, view: View): Status {
  const { phase, you, them } = view;
  const [name, other] = [you, them].map(({ side }) => localName(t, side));
  if (phase.is === "placing") {
    return {
      headline: t("local.toPlace", { name }),
      detail: t("local.lookAway", { name: other }),
    };
  }
  if (phase.is === "over") {
    const headline = outcomeOf(t, view);
    // The headline has named the winner already.
    const detail = endingOf(t, view).replace(headline, "").trim();
    return {
      headline,
      detail: t.sentences(detail, seriesText(t, view)),
      tone: hasWon(view) ? "won" : undefined,
    };
  }
  const last = [you, them].find(({ latestRun }) => latestRun > 0);
  return {
    headline: t("local.turn", { name }),
    detail: last
      ? t.sentences(
        t("local.fired", {
          name: localName(t, last.side),
          shot: ownShot(t, { ...view, you: last }),
        }),
        isCharged(view) && t("weapon.ready"),
      )
      : t("opening.solo.how"),
  };
}
