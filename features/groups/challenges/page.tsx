import type { JSX } from "preact";
import { NO_SHOTS, type PageState } from "@/browser/update.ts";
import { LivePage } from "@/components/live_page.tsx";
import { rulesAbout } from "@/components/names.ts";
import { Seascape } from "@/components/seascape.tsx";
import {
  Copyable,
  Form,
  Link,
  NameField,
  Note,
  QrCode,
  Row,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { clearNews } from "@/features/groups/challenges/attempts.ts";
import { Results } from "@/features/groups/challenges/results.tsx";
import type { ChallengeView } from "@/features/groups/challenges/view.ts";
import { showLive } from "@/handlers/show_live.tsx";
import ShareButtons from "@/islands/share_buttons.tsx";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import { codeAddress } from "@/server/codes.ts";
import { releaseOf, type RouteContext } from "@/server/http/context.ts";
import { type FormError, readFormError } from "@/server/http/form_error.ts";
import { namedSeat } from "@/server/identity/profile.ts";

/** A challenge, with everything else needed to draw it. */
export interface ChallengeScreen {
  view: ChallengeView;
  origin: string;
  /** The page's own path and query. */
  url: string;
  formError?: FormError;
  /** The player's saved name. */
  name?: string;
}

/**
 * Answers with a challenge's page, or an update of it. `after` is the sort key
 * that its results start after.
 */
export async function showChallenge(
  ctx: RouteContext,
  view: ChallengeView,
  after?: string,
): Promise<Response> {
  const { state, state: { t, origin } } = ctx;
  const query = after ? `?${new URLSearchParams({ after })}` : "";
  const url = `/c/${view.code}${query}`;
  if (view.isAuthor) await clearNews(state, view.code);
  const { name } = await namedSeat(state);
  const screen = { view, origin, url, name, formError: readFormError(ctx) };
  const pageState = challengePageState(t, screen, releaseOf(state));
  state.title = pageState.status.headline ?? t("challenge.title");
  state.description = t("challenge.about");
  const fragment = <ChallengeFragment screen={screen} />;
  const page = (
    <LivePage
      heading={t("challenge.title")}
      pageState={pageState}
      isWide={!!view.results}
    >
      {fragment}
      {view.isAuthor && <ShareButtons />}
    </LivePage>
  );
  return showLive(ctx, { pageState, fragment, page });
}

function challengePageState(
  t: Translator,
  { view, url, formError }: ChallengeScreen,
  release: string,
): PageState {
  const { code, author, toBeat, entries, isClosed, results, version } = view;
  const headline = toBeat
    ? t("challenge.beat", { count: toBeat })
    : t("challenge.sink");
  const detail = t.sentences(
    leadText(t, view) ?? t("challenge.from", { name: formatName(t, author) }),
    t("challenge.finished", { count: entries }),
    isClosed && t("challenge.closed"),
  );
  return {
    release,
    url,
    status: formError ? { detail: formError.problem, tone: "refused" } : {
      headline,
      detail: view.hasHadAttempt
        ? t("refused.already_played.challenge")
        : detail,
    },
    ...NO_SHOTS,
    live: results ? { url: `/c/${code}/events`, version } : undefined,
  };
}

/** Shows the code to the author, and either the results or the way to start. */
function ChallengeFragment(
  { screen }: { screen: ChallengeScreen },
): JSX.Element {
  const { view } = screen;
  return (
    <div
      id="game"
      class="mt-2 flex flex-wrap justify-center gap-x-10 gap-y-6 *:min-w-0 *:max-w-xl *:grow *:basis-72"
    >
      {view.isAuthor && <SharePanel screen={screen} />}
      {view.results
        ? <Results view={view} results={view.results} />
        : <StartPanel screen={screen} />}
    </div>
  );
}

function StartPanel(
  { screen: { view, name, formError } }: { screen: ChallengeScreen },
): JSX.Element {
  const t = useTranslator();
  const isOpen = !view.isClosed && !view.hasHadAttempt;
  return (
    <div class="grid grid-cols-1 content-start gap-4 wide:max-w-none! wide:grid-cols-2 wide:gap-x-10 wide:*:first:row-span-3 wide:*:first:h-[min(60svh,26rem)] wide:*:first:text-[6vw] wide:[&>p]:text-lg">
      <Seascape />
      <p>
        {t.sentences(t("challenge.about"), rulesAbout(t, view.rules))}
      </p>
      {view.attempt && (
        <Link href={`/games/${view.attempt.id}`} class="button primary">
          {t("challenge.resume")}
        </Link>
      )}
      {!view.attempt && !isOpen && (
        <Link href="/" class="button primary">{t("nav.toBoard")}</Link>
      )}
      {!view.attempt && isOpen && (
        <Form action={`/c/${view.code}`} class="grid gap-3">
          <NameField
            label={t("challenge.name")}
            value={formError?.typed ?? name}
          />
          <Submit class="button primary min-h-13 text-lg">
            {t("challenge.start")}
          </Submit>
        </Form>
      )}
    </div>
  );
}

/** The code, QR code and link that the author shares with others. */
function SharePanel(
  { screen: { view: { code, isClosed, entries, results }, origin } }: {
    screen: ChallengeScreen;
  },
): JSX.Element {
  const t = useTranslator();
  const link = `${origin}/c/${code}`;
  return (
    <section class="grid grid-cols-1 content-start gap-3">
      <p
        id="code"
        class="text-center text-[min(12vw,2.75rem)]/none font-black tracking-[.14em] text-accent"
      >
        {code}
      </p>
      <div class="text-center">
        <Note>
          {t("challenge.typeAt", { address: codeAddress(origin) })}
        </Note>
      </div>
      <QrCode link={link} />
      <Copyable label={t("challenge.link")} text={link} />
      <Row>
        {entries + results!.unfinished.length > 0 && (
          <Link href={`/c/${code}/results.xlsx`} class="button">
            {t("challenge.download")}
          </Link>
        )}
        {!isClosed && (
          <Link href={`/c/${code}/manage`} class="button">
            {t("challenge.close")}
          </Link>
        )}
      </Row>
    </section>
  );
}

/** Says who leads a challenge that has a score to beat, on its first page. */
function leadText(
  t: Translator,
  { author, toBeat, results }: ChallengeView,
): string | undefined {
  const [best, second] = results?.isFirstPage ? results.entries : [];
  if (!toBeat || !best) return undefined;
  const count = Math.min(toBeat, best.shots ?? Infinity);
  const isTie = best.shots === toBeat || second?.shots === count;
  if (isTie) return t("challenge.level", { count });
  return t("challenge.leads", {
    name: formatName(t, count < toBeat ? best : author),
    count,
  });
}
