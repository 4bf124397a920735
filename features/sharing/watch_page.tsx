import type { JSX } from "preact";
import * as v from "valibot";
import { isIdle } from "@/browser/update.ts";
import { Board } from "@/components/board/board.tsx";
import { fleetAfter, FleetList } from "@/components/board/fleet_list.tsx";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { LivePage } from "@/components/live_page.tsx";
import { sideName } from "@/components/names.ts";
import {
  Link,
  Note,
  QuietLink,
  SoundSwitch,
  useTranslator,
} from "@/components/ui/mod.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { type Watched, watchVersion } from "@/features/sharing/watch.ts";
import {
  lastStep,
  shotsSoFar,
  stepUrl,
  watchPageState,
  type WatchScreen,
} from "@/features/sharing/watch_screen.ts";
import { boardOf } from "@/features/today/mod.ts";
import { showLive } from "@/handlers/show_live.tsx";
import { releaseOf, type RouteContext } from "@/server/http/context.ts";
import { readQuery, wholeNumber } from "@/server/http/fields.ts";

const RELOAD_SECONDS = { live: 5, replay: 1 };
const StepQuery = v.object({ shot: wholeNumber(0, 999) });

/**
 * Answers with a shared game's page, or an update of it. A replay opens at
 * `?shot=`.
 */
export function showWatched(
  ctx: RouteContext,
  watched: Watched,
): Response | Promise<Response> {
  const { state, state: { t, services }, url } = ctx;
  const { token, game, view, sealed } = watched;
  const screen: WatchScreen = {
    path: `/watch/${token}`,
    view,
    sealed,
    step: Math.min(lastStep(view), readQuery(StepQuery, url).shot ?? Infinity),
    isPlaying: url.searchParams.has("play"),
    version: watchVersion(game),
  };
  const pageState = watchPageState(
    t,
    screen,
    releaseOf(ctx.state),
    services.now(),
  );
  state.title = t("title.status", {
    headline: pageState.status.headline ?? "",
    detail: pageState.status.detail,
  });
  state.picture = `${screen.path}/picture.png?at=${screen.version}`;
  state.fillsScreen = true;
  const reload = pageState.refreshUrl
    ? { seconds: RELOAD_SECONDS.replay, url: pageState.refreshUrl }
    : screen.isPlaying && !pageState.isOver &&
        !isIdle(game.stored.updated, services.now())
    ? { seconds: RELOAD_SECONDS.live, url: `${screen.path}?play` }
    : undefined;
  const fragment = <WatchFragment screen={screen} />;
  const page = (
    <LivePage
      heading={t("watch.heading", { rules: view.terms.rules.id })}
      pageState={pageState}
      reload={reload}
      isWide
    >
      {fragment}
      <ShipDrawings rules={[view.terms.rules]} />
    </LivePage>
  );
  return showLive(ctx, { pageState, fragment, page });
}

/** A watched game: a sea for each side that fires, and a replay's controls. */
export function WatchFragment(
  { screen }: { screen: WatchScreen },
): JSX.Element {
  const t = useTranslator();
  const {
    view,
    view: { terms: { rules, turns }, phase, you, them },
    sealed,
    step,
    path,
  } = screen;
  const isReplay = phase.is === "over" && lastStep(view) > 0;
  const hunters = isHunt({ turns })
    ? [[you, them]]
    : [[you, them], [them, you]];
  return (
    <div id="game" class="grid grid-cols-1 gap-3">
      {isReplay && <ReplayControls screen={screen} />}
      {sealed && <p class="text-center">{t("watch.sealed")}</p>}
      <div
        class={`flex justify-center gap-2 pair:gap-6${
          hunters.length > 1 ? " two-seas" : ""
        }`}
      >
        {hunters.map(([hunter, hider]) => {
          const { shots, fresh } = shotsSoFar(screen, hunter);
          const name = sideName(t, view, hunter);
          const fleet = fleetAfter(rules, shots);
          return (
            <section class="grid max-w-[max(296px,100vh-19rem)] min-w-0 flex-1 grid-cols-1 content-start gap-1">
              <h2 class="truncate text-center font-bold single:text-sm">
                {t("local.shotsOf", { name })}
              </h2>
              <Board
                caption={t("local.shotsOf", { name })}
                chart={{
                  rules,
                  shots,
                  fleet: step === lastStep(view) ? hider.fleet : [],
                  fresh,
                }}
              />
              <FleetList
                heading={t("fleet.hidden")}
                rules={rules}
                fleet={fleet}
              />
            </section>
          );
        })}
      </div>
      <div class="flex flex-wrap justify-center gap-2">
        <Link
          href={boardOf(view.terms) ? "/daily" : "/"}
          class="button primary"
        >
          {t("watch.play")}
        </Link>
        <SoundSwitch classes="button" />
        {isReplay && (
          <Link href={`${path}/review`} class="button">
            {t("review.title")}
          </Link>
        )}
        {phase.is !== "over" && (
          <span data-if="not-live">
            <Link
              href={screen.isPlaying ? path : `${path}?play`}
              class="button"
            >
              {t(screen.isPlaying ? "waiting.refreshOff" : "waiting.refreshOn")}
            </Link>
          </span>
        )}
      </div>
      <div class="flex flex-wrap items-center justify-center gap-x-3 text-sm text-faint">
        {phase.is !== "over" && <Note>{t("watch.fair")}</Note>}
        <QuietLink href="/about">{t("about.title")}</QuietLink>
      </div>
    </div>
  );
}

function ReplayControls({ screen }: { screen: WatchScreen }): JSX.Element {
  const t = useTranslator();
  const last = lastStep(screen.view);
  const { step } = screen;
  const isPlaying = screen.isPlaying && step < last;
  const link = (
    id: string,
    name: string,
    to: number,
    plays = false,
  ): JSX.Element => (
    <Link
      id={id}
      href={stepUrl(screen, Math.max(0, Math.min(last, to)), plays)}
      class={plays || id === "play" ? "button primary" : "button"}
      data-update
    >
      {name}
    </Link>
  );
  return (
    <nav
      aria-label={t("watch.replay")}
      class="mx-auto flex w-full max-w-md flex-wrap gap-1.5 *:flex-1"
    >
      {link("back", t("watch.back"), step - 1)}
      {isPlaying
        ? link("play", t("watch.pause"), step)
        : link("play", t("watch.start"), step < last ? step + 1 : 0, true)}
      {link("next", t("watch.next"), step + 1)}
      {link("end", t("watch.end"), last)}
    </nav>
  );
}
