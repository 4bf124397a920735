import type { JSX } from "preact";
import { AnimalFace } from "../../components/faces.tsx";
import { GameList } from "../../components/game/game_list.tsx";
import { WaitingGames } from "../../components/game/waiting_games.tsx";
import { DoorLink } from "../../components/ui/door.tsx";
import { Icon } from "../../components/ui/icon.tsx";
import { Link } from "../../components/ui/link.tsx";
import { Section } from "../../components/ui/text.tsx";
import { aliasOf, type Persona } from "../../engine/match/project.ts";
import {
  type FriendView,
  listFriends,
} from "../../features/friends/listing.ts";
import { FriendRows } from "../../features/friends/pages/friend_rows.tsx";
import { LadderView } from "../../features/ladder/pages/ladder.tsx";
import { ladderOf } from "../../features/ladder/standing.ts";
import {
  NoticeOffer,
  switchProps,
} from "../../features/notifications/offer.tsx";
import { shownRating } from "../../features/puzzles/answering.ts";
import { RatingCard } from "../../features/puzzles/pages/rating_card.tsx";
import {
  type PuzzleRecord,
  readPuzzleRecord,
} from "../../features/puzzles/storage.ts";
import {
  readFigures,
  type RecordTotals,
} from "../../features/record/figures.ts";
import {
  HeadlineFigures,
  RecordFigures,
} from "../../features/record/pages/figure_tables.tsx";
import { RecordProgress } from "../../features/record/pages/progress_chart.tsx";
import { type Progress, readProgress } from "../../features/record/progress.ts";
import { ownHashes } from "../../features/recovery/codes.ts";
import { page } from "../../handlers/page.ts";
import NoticeSwitch, {
  type NoticeSwitchProps,
} from "../../islands/notice_switch.tsx";
import ProofCheck from "../../islands/proof_check.tsx";
import { personaName } from "../../messages/aliases.ts";
import {
  type GamesPage,
  listGames,
  pageJson,
} from "../../server/games/listing.ts";
import type { GameView } from "../../server/games/view.ts";
import { waitingGames } from "../../server/games/waiting.ts";
import {
  methods,
  type PageProps,
  wantsJson,
} from "../../server/http/context.ts";
import { friendlySeat } from "../../server/identity/profile.ts";
import { ifReadable } from "../../server/store/format.ts";

const FRIENDS_SHOWN = 4;

interface Data extends GamesPage {
  totals: RecordTotals | null;
  progress: Progress;
  waiting: GameView[];
  persona: Persona;
  /** Undefined until a puzzle has been rated. */
  puzzles?: PuzzleRecord;
  friends: FriendView[];
  notices: NoticeSwitchProps;
  hasRecoveryCode: boolean;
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
    const totals = await readFigures(state);
    if (wantsJson(ctx.req)) {
      return Response.json({ totals, ...pageJson(games) });
    }
    const [progress, { name }, puzzles, friends, hashes, notices, waiting] =
      await Promise.all([
        readProgress(state),
        friendlySeat(state),
        ifReadable(readPuzzleRecord(state)),
        ifReadable(listFriends(state, FRIENDS_SHOWN)),
        ifReadable(ownHashes(state)),
        switchProps(state),
        state.waiting ? waitingGames(state) : [],
      ]);
    return page(ctx, state.t("record.title"), {
      ...games,
      totals,
      progress,
      waiting,
      notices,
      persona: { alias: aliasOf(state.player), name },
      puzzles: puzzles?.history.length ? puzzles : undefined,
      friends: friends ?? [],
      hasRecoveryCode: hashes?.length !== 0,
    });
  },
});

/** What the player has done, and who is waiting for them. */
export default function You(
  {
    data,
    data: { persona, totals, puzzles, friends, notices },
    url,
    state: { t },
  }: PageProps<Data>,
): JSX.Element {
  const isErased = url.searchParams.has("erased") && data.games.length === 0;
  const hasSomethingToLose = !!totals?.played || !!puzzles ||
    friends.length > 0;
  return (
    <div class="mx-auto flex max-w-xl flex-col gap-2 wide:pt-4">
      <div class="flex flex-wrap items-center gap-2.5">
        <AnimalFace alias={persona.alias} />
        <h1 class="min-w-0 grow basis-24 text-headline/tight font-bold tracking-tight">
          <bdi>{personaName(t, persona)}</bdi>
        </h1>
        <Link href="/settings" class="button quiet">{t("settings.title")}</Link>
      </div>
      {isErased && <p role="status" class="card p-3">{t("erase.done")}</p>}
      {isErased && <ProofCheck forgets />}
      {url.searchParams.has("recovered") && (
        <p role="status" class="card p-3">{t("recover.done")}</p>
      )}
      <WaitingGames games={data.waiting} />
      {totals
        ? (
          <HeadlineFigures
            figures={totals}
            rating={puzzles && shownRating(puzzles)}
          />
        )
        : <p>{t("record.unreadable")}</p>}
      <LadderView {...ladderOf(totals)} />
      {(friends.length > 0 || notices.isOn) && (
        <Section heading={t("friends.title")}>
          <ul class="card list">
            <FriendRows friends={friends} />
            <li>
              <NoticeOffer title={t("notices.whenTurn")} />
            </li>
            <li>
              <DoorLink href="/friends" title={t("friends.all")} />
            </li>
          </ul>
          <NoticeSwitch {...notices} />
        </Section>
      )}
      {puzzles && <RatingCard record={puzzles} />}
      <RecordProgress {...data.progress} />
      {!data.hasRecoveryCode && (
        <div class="card">
          <DoorLink
            href={hasSomethingToLose ? "/recovery" : "/recover"}
            picture={<Icon name="key" />}
            title={t(hasSomethingToLose ? "recovery.offer" : "recover.offer")}
            about={t(hasSomethingToLose ? "recovery.brief" : "recover.link")}
          />
        </div>
      )}
      <GameList heading={t("list.recent")} page={data} url={url} />
      {!!totals?.played && <RecordFigures figures={totals} />}
    </div>
  );
}
