import type { JSX } from "preact";
import { Board } from "@/components/board/board.tsx";
import { FleetList } from "@/components/board/fleet_list.tsx";
import { Ending } from "@/components/game/ending.tsx";
import { FireVolley, TypingBar } from "@/components/game/firing.tsx";
import {
  isOldEnding,
  type ScreenProps,
} from "@/components/game/game_screen.ts";
import { ManualRefresh } from "@/components/game/manual_refresh.tsx";
import { Corner } from "@/components/game/more_menu.tsx";
import { OfferForms, Offers } from "@/components/game/offers.tsx";
import { Opponent, PlayerRow, Reactions } from "@/components/game/players.tsx";
import {
  bestShot,
  latestReplies,
  leavesOneShip,
} from "@/components/game/shot_text.ts";
import { TargetWaters } from "@/components/game/target_waters.tsx";
import { WeaponBar } from "@/components/game/weapon_bar.tsx";
import { useTranslator } from "@/components/ui/mod.ts";
import { facesPerson, hasTurn } from "@/engine/match/standing.ts";
import { firesSingly } from "@/engine/match/turns.ts";

/** A duel in play: both boards and both players. The active board is lit. */
export function Duel({ screen }: ScreenProps): JSX.Element {
  const t = useTranslator();
  const { view, view: { terms: { rules }, phase, you, them } } = screen;
  const isOver = phase.is === "over";
  const turn = hasTurn(view) ? "yours" : "theirs";
  const fleetLook = isOver ? "pair:sr-only" : "";
  const afloat = [them, you].map(({ fleet }) =>
    fleet.filter(({ sunk }) => !sunk).length
  );
  return (
    <div
      id="battle"
      class={`duel fills-screen${
        !firesSingly(view.terms) && !isOver ? " has-fire-row" : ""
      }`}
    >
      <input type="checkbox" id="enlarge" class="sr-only pair:hidden" />
      {/* CSS lights the active board from this class, so an update needs to send only this element. */}
      <i
        id="turn"
        class={isOver
          ? undefined
          : `${turn}${facesPerson(view) ? " by-turns" : ""}`}
        hidden
      />
      <div class="target main-sea [grid-area:theirs]">
        <TargetWaters screen={screen} />
      </div>
      {isOver && (
        <div id="ended" class="grid grid-cols-1 pb-2 [grid-area:ending]">
          <Ending screen={screen} />
        </div>
      )}
      {/* A new id makes the ending replace this element, which avoids a layout shift. */}
      <div id={isOver ? "after" : "during"} class="contents">
        <FireVolley screen={screen} />
        <WeaponBar screen={screen} />
        <Corner screen={screen} />
        <div id="them" class="grid [grid-area:them]">
          <Opponent screen={screen} />
        </div>
        <div
          id="their-fleet"
          class={`fleet [grid-area:their-fleet] ${fleetLook}`}
        >
          <FleetList
            heading={t("fleet.theirs")}
            rules={rules}
            fleet={them.fleet}
          />
        </div>
        <p id="afloat" aria-hidden="true" class="afloat">
          <b class="block text-title/tight font-extrabold whitespace-nowrap text-ink">
            {afloat.join(" : ")}
          </b>
          {t("fleet.shipsLeft")}
        </p>
        <div id="you" class="relative flex items-center gap-1 [grid-area:you]">
          <PlayerRow view={view} side={you} name={t("nav.you")} />
          <Reactions screen={screen} />
        </div>
        <div class="own [grid-area:own]">
          <HomeWaters screen={screen} />
        </div>
        <div
          id="own-fleet"
          class={`fleet own [grid-area:own-fleet] ${fleetLook}`}
        >
          <FleetList
            heading={t("fleet.yours")}
            rules={rules}
            fleet={you.fleet}
          />
        </div>
        <div id="rest" class="grid grid-cols-1 gap-2 [grid-area:rest]">
          <Offers screen={screen} />
          <OfferForms screen={screen} />
          <TypingBar screen={screen} />
          <ManualRefresh screen={screen} />
        </div>
      </div>
    </div>
  );
}

/** The player's own waters. On a phone, a press enlarges them. */
function HomeWaters({ screen, screen: { view } }: ScreenProps): JSX.Element {
  const t = useTranslator();
  const { terms: { rules }, you, them } = view;
  const replies = latestReplies(view);
  const result = replies.length > 0 && bestShot(replies).result;
  return (
    <div class="aspect-square">
      <div id="home-waters" class="inset rounded-[10px] bg-paper">
        <Board
          caption={t("waters.yours")}
          chart={{
            rules,
            shots: them.shots,
            fleet: you.fleet,
            fresh: isOldEnding(screen) ? 0 : replies.length,
            isOwn: true,
          }}
        >
          <div id="alarm" aria-hidden="true">
            {result && result !== "miss" && (
              <i
                id={`flare${them.shots.length}`}
                class={`flare ${result === "sunk" ? "fierce" : ""}${
                  replies[0].weapon ? " late" : ""
                }`}
              />
            )}
            {leavesOneShip(view, them) && (
              <b class="ribbon bg-[#c62a1a] text-white">
                {t("lastShip.yours")}
              </b>
            )}
          </div>
        </Board>
        <label
          for="enlarge"
          class="absolute inset-0 cursor-pointer pair:hidden"
        >
          <span class="sr-only">{t("waters.enlarge")}</span>
        </label>
      </div>
      <label
        for="enlarge"
        aria-hidden="true"
        class="shrink-again button size-full"
      >
        {t("waters.back")}
      </label>
    </div>
  );
}
