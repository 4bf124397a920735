import type { ComponentChildren, JSX } from "preact";
import type { PageState } from "@/browser/update.ts";
import { LivePage } from "@/components/live_page.tsx";
import { Seascape } from "@/components/seascape.tsx";
import {
  Form,
  Link,
  NameField,
  Note,
  QuietLink,
  SoundSwitch,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { CUSTOM } from "@/engine/custom_rules.ts";
import { ResultViews, RoomFinale } from "@/features/groups/rooms/finale.tsx";
import { Lobby } from "@/features/groups/rooms/lobby.tsx";
import { Race } from "@/features/groups/rooms/race.tsx";
import type { RoomScreen } from "@/features/groups/rooms/screen.tsx";
import { MAX_ROUNDS, roomPath } from "@/features/groups/rooms/store.ts";
import { ownEntry } from "@/features/groups/rooms/view.ts";
import ShareButtons from "@/islands/share_buttons.tsx";
import { RULES_NAMES, rulesName } from "@/server/games/rules_fields.ts";

const RELOAD_SECONDS = 3;
// Without script, the results page reloads less often, to allow reading it.
const FINALE_RELOAD_SECONDS = 8;

export interface RoomProps {
  screen: RoomScreen;
}

/**
 * A room's page. The host's is scaled up, to be read from across a classroom.
 */
export function RoomPage(
  { screen, screen: { view }, pageState, children }: RoomProps & {
    pageState: PageState;
    children: ComponentChildren;
  },
): JSX.Element {
  const t = useTranslator();
  const seconds = view.phase === "results"
    ? FINALE_RELOAD_SECONDS
    : Math.max(RELOAD_SECONDS, pageState.refreshInSeconds ?? 0);
  return (
    <div class={view.isHost && !screen.isJoining ? "big-screen" : undefined}>
      <LivePage
        heading={t("room.title", view)}
        pageState={pageState}
        isWide={!screen.isJoining}
        reload={awaitsNews(screen) && !screen.isPaused
          ? { seconds, url: roomPath(view, screen.query) }
          : undefined}
      >
        {children}
        {view.isHost && <ShareButtons />}
      </LivePage>
    </div>
  );
}

/** The part of a room's page that updates redraw. */
export function RoomFragment(
  { screen, screen: { view } }: RoomProps,
): JSX.Element {
  if (screen.isJoining) {
    return (
      <div id="game">
        <JoinForm screen={screen} />
      </div>
    );
  }
  const Phase =
    { lobby: Lobby, playing: Race, results: RoomFinale }[view.phase];
  return (
    <div id="game" class="room flex flex-col gap-3">
      <Phase screen={screen} />
      <div
        id="controls"
        class="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-faint"
      >
        {view.phase === "results" && <ResultViews screen={screen} />}
        {view.isHost
          ? <HostControls screen={screen} />
          : <PlayerControls screen={screen} />}
      </div>
    </div>
  );
}

/** Whether a page without script has to keep reloading itself. */
function awaitsNews({ view, isJoining }: RoomScreen): boolean {
  return !isJoining &&
    (view.phase !== "results" || !view.isHost && !view.isFinished);
}

function JoinForm(
  { screen: { view, name, obstacle, formError } }: RoomProps,
): JSX.Element {
  const t = useTranslator();
  return (
    <div class="grid grid-cols-1 gap-4">
      <Seascape />
      {view.isFinished
        ? <Link href="/" class="button">{t("nav.toBoard")}</Link>
        : obstacle
        ? <Link href={roomPath(view)} class="button">{t("error.retry")}</Link>
        : (
          <Form action={roomPath(view)} class="grid grid-cols-1 gap-3">
            {view.names === "chosen"
              ? (
                <NameField
                  label={t("room.name")}
                  value={formError?.typed ?? name}
                />
              )
              : <Note>{t("room.nameGiven")}</Note>}
            <Submit class="button primary min-h-13 text-lg">
              {t("room.join")}
            </Submit>
          </Form>
        )}
    </div>
  );
}

function HostControls({ screen, screen: { view } }: RoomProps): JSX.Element {
  const t = useTranslator();
  const { hunt } = view;
  return (
    <>
      <div
        id={`after-${view.phase}`}
        class="guarded flex grow flex-wrap items-center justify-end gap-2 text-ink"
      >
        {hunt && (
          <Link href={hunt} class="button primary">{t("room.yourHunt")}</Link>
        )}
        {view.phase === "playing"
          ? (
            <Link href={roomPath(view, "/end")} class="button">
              {t("room.end")}
            </Link>
          )
          : !view.isFinished && (
            <>
              {view.phase === "results" && (
                <Link href={roomPath(view, "/finish")} class="button">
                  {t("room.finish")}
                </Link>
              )}
              {view.round < MAX_ROUNDS && <StartForm screen={screen} />}
            </>
          )}
      </div>
      <div
        class={`flex flex-wrap items-center gap-x-3 wide:*:min-h-8 ${
          view.phase === "results" ? "basis-full" : "wide:order-first"
        }`}
      >
        <QuietLink href={roomPath(view, "/manage")}>
          {t("room.manage")}
        </QuietLink>
        {!ownEntry(view) && !view.isFinished && (
          <QuietLink href={roomPath(view, "?join")}>
            {t("room.playToo")}
          </QuietLink>
        )}
        <QuietLink href="/teachers">{t("teachers.title")}</QuietLink>
        {view.phase === "results" && (
          <QuietLink href={roomPath(view, "/results.xlsx")}>
            {t("room.download")}
          </QuietLink>
        )}
        <CommonLinks screen={screen} />
        <SoundSwitch classes="button quiet gap-2" />
      </div>
    </>
  );
}

function StartForm({ screen: { view } }: RoomProps): JSX.Element {
  const t = useTranslator();
  const current = rulesName(view.rules);
  // Custom rules are offered only if the room has them. Their option sends an
  // empty value, which means "keep the rules".
  const names = RULES_NAMES.filter((it) => it !== CUSTOM || it === current);
  return (
    <Form
      action={roomPath(view, "/start")}
      fields={{ round: view.round }}
      class="flex flex-wrap justify-end gap-2 single:grow single:*:grow"
    >
      <select name="rules" aria-label={t("form.rules")} class="field">
        {names.map((it) => (
          <option value={it === CUSTOM ? "" : it} selected={it === current}>
            {t(`rules.${it}`)}
          </option>
        ))}
      </select>
      <Submit
        class="button primary px-8"
        disabled={view.players.length === 0}
      >
        {t(view.round === 0 ? "room.start" : "room.next")}
      </Submit>
    </Form>
  );
}

function PlayerControls({ screen, screen: { view } }: RoomProps): JSX.Element {
  const t = useTranslator();
  return (
    <>
      {view.game && (
        <QuietLink href={`/games/${view.game}`}>
          {t("challenge.yourGame")}
        </QuietLink>
      )}
      <CommonLinks screen={screen} />
    </>
  );
}

function CommonLinks(
  { screen, screen: { view, isPaused } }: RoomProps,
): JSX.Element {
  const t = useTranslator();
  return (
    <>
      <QuietLink href="/about">{t("about.title")}</QuietLink>
      {awaitsNews(screen) && (
        <span data-if="no-script">
          <QuietLink href={roomPath(view, isPaused ? "" : "?refresh=off")}>
            {screen.isResting
              ? t.sentences(t("outbox.paused"), t("error.retry"))
              : t(isPaused ? "waiting.refreshOn" : "waiting.refreshOff")}
          </QuietLink>
        </span>
      )}
    </>
  );
}
