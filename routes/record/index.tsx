import type { JSX } from "preact";
import { GameList } from "../../components/game/game_list.tsx";
import { WaitingGames } from "../../components/game/waiting_games.tsx";
import { Link } from "../../components/ui/link.tsx";
import { Sheet } from "../../components/ui/sheet.tsx";
import { Row, Section } from "../../components/ui/text.tsx";
import { aliasOf, type Persona } from "../../engine/match/project.ts";
import { Devices } from "../../features/devices/device_list.tsx";
import { type Device, listDevices } from "../../features/devices/devices.ts";
import { RecordFigures } from "../../features/record/figure_tables.tsx";
import {
  readFigures,
  type RecordTotals,
} from "../../features/record/figures.ts";
import { NameForm } from "../../features/record/name_form.tsx";
import { type Progress, readProgress } from "../../features/record/progress.ts";
import { RecordProgress } from "../../features/record/progress_chart.tsx";
import { page } from "../../handlers/page.ts";
import ProofCheck from "../../islands/proof_check.tsx";
import { GAME_DAYS, PLAYER_DAYS, UNPLAYED_DAYS } from "../../server/days.ts";
import {
  type GamesPage,
  listGames,
  pageJson,
} from "../../server/games/listing.ts";
import type { GameView } from "../../server/games/view.ts";
import { waitingGames } from "../../server/games/waiting.ts";
import { methods, type PageProps } from "../../server/http/context.ts";
import { type Notice, readNotice } from "../../server/http/notice.ts";
import { friendlySeat } from "../../server/identity/profile.ts";

interface Data extends GamesPage {
  totals: RecordTotals | null;
  progress: Progress;
  waiting: GameView[];
  persona: Persona;
  devices: Device[];
  notice?: Notice;
}

/** The player's totals and one page of their games. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state } = ctx;
    // Listing ends the games whose clocks have run out, which the totals then
    // count.
    const games = await listGames(
      state,
      "games",
      ctx.url.searchParams.get("before"),
    );
    const [totals, progress, { name }, devices] = await Promise.all([
      readFigures(state),
      readProgress(state),
      friendlySeat(state),
      listDevices(state, state.player),
    ]);
    const identity = {
      persona: { alias: aliasOf(state.player), name },
      devices,
      notice: readNotice(ctx),
    };
    return page(ctx, ctx.state.t("record.title"), {
      totals,
      progress,
      ...games,
      ...identity,
      waiting: ctx.state.waiting ? await waitingGames(ctx.state) : [],
    }, {
      totals,
      ...pageJson(games),
    });
  },
});

/** The record, and what is stored to make it. */
export default function Record(
  { data, url, state: { t, session, timeZone } }: PageProps<Data>,
): JSX.Element {
  const isErased = url.searchParams.has("erased") && data.games.length === 0;
  return (
    <Sheet heading={t("record.title")}>
      {isErased && (
        <p role="status" class="rounded-lg border border-line bg-card p-3">
          {t("erase.done")}
        </p>
      )}
      {isErased && <ProofCheck forgets />}
      <WaitingGames games={data.waiting} />
      <NameForm persona={data.persona} notice={data.notice} />
      {data.totals
        ? <RecordFigures figures={data.totals} />
        : <p>{t("record.unreadable")}</p>}
      <RecordProgress {...data.progress} />
      <GameList heading={t("list.recent")} page={data} url={url} />
      <Devices devices={data.devices} session={session} timeZone={timeZone} />
      <Section heading={t("stored.heading")}>
        <p>
          {t("stored.text", {
            gameDays: GAME_DAYS,
            unplayedDays: UNPLAYED_DAYS,
            playerDays: PLAYER_DAYS,
          })}
        </p>
        <Row>
          <Link href="/record/download" class="button">
            {t("stored.download")}
          </Link>
          <Link href="/record/erase" class="button">{t("erase.link")}</Link>
        </Row>
      </Section>
    </Sheet>
  );
}
