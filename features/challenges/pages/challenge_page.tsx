import type { JSX } from "preact";
import { NO_SHOTS, type PageState } from "../../../browser/update.ts";
import { rulesAbout } from "../../../components/names.ts";
import { Seascape } from "../../../components/seascape.tsx";
import { Copyable } from "../../../components/ui/copyable.tsx";
import { Form } from "../../../components/ui/form.tsx";
import { Link } from "../../../components/ui/link.tsx";
import { QrCode } from "../../../components/ui/qr_code.tsx";
import { Note, Row } from "../../../components/ui/text.tsx";
import { TextField } from "../../../components/ui/text_field.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { personaName } from "../../../messages/aliases.ts";
import type { Words } from "../../../messages/words.ts";
import { codeAddress } from "../../../server/codes.ts";
import type { Notice } from "../../../server/http/notice.ts";
import type { ChallengeView } from "../taking.ts";
import { Results } from "./results.tsx";

/** A challenge, and what else it takes to draw it. */
export interface ChallengeScreen {
  view: ChallengeView;
  origin: string;
  /** The page's own path and query. */
  url: string;
  notice?: Notice;
}

/**
 * What the islands are told of it. Only those who see the results follow them.
 */
export function challengePageState(
  t: Words,
  { view, url, notice }: ChallengeScreen,
  release: string,
): PageState {
  const { code, host, toBeat, entries, isClosed, results, stamp } = view;
  const headline = toBeat
    ? t("challenge.beat", { count: toBeat })
    : t("challenge.sink");
  const detail = t.sentences(
    leadText(t, view) ?? t("challenge.from", { name: personaName(t, host) }),
    t("challenge.finished", { count: entries }),
    isClosed && t("challenge.closed"),
  );
  return {
    release,
    url,
    status: notice
      ? { detail: notice.problem, tone: "refused" }
      : { headline, detail },
    ...NO_SHOTS,
    live: results ? { url: `/c/${code}/events`, stamp } : undefined,
  };
}

/** The way in for a newcomer; for the others, the code and the results. */
export function ChallengeFragment(
  { screen }: { screen: ChallengeScreen },
): JSX.Element {
  const { view } = screen;
  return (
    <div
      id="game"
      class="mt-2 flex flex-wrap justify-center gap-x-10 gap-y-6 *:min-w-0 *:max-w-xl *:grow *:basis-72"
    >
      {view.isOwner && <Handout screen={screen} />}
      {view.results
        ? <Results view={view} results={view.results} />
        : <WayIn screen={screen} />}
    </div>
  );
}

function WayIn(
  { screen: { view, notice } }: { screen: ChallengeScreen },
): JSX.Element {
  const t = useWords();
  return (
    <div class="grid grid-cols-1 gap-4">
      <Seascape />
      <p>
        {t.sentences(
          t("challenge.about"),
          rulesAbout(t, view.rules),
        )}
      </p>
      {view.attempt && (
        <Link href={`/games/${view.attempt.id}`} class="button primary">
          {t("challenge.resume")}
        </Link>
      )}
      {!view.attempt && view.isClosed && (
        <Link href="/" class="button primary">{t("nav.toBoard")}</Link>
      )}
      {!view.attempt && !view.isClosed && (
        <Form action={`/c/${view.code}`} class="grid gap-3">
          <TextField
            label={t("challenge.name")}
            name="name"
            value={notice?.typed}
            autocomplete="nickname"
          />
          <button type="submit" class="button primary min-h-13 text-lg">
            {t("challenge.start")}
          </button>
        </Form>
      )}
    </div>
  );
}

/** What the owner shows to a class, or sends to a friend. */
function Handout(
  { screen: { view: { code, isClosed, entries }, origin } }: {
    screen: ChallengeScreen;
  },
): JSX.Element {
  const t = useWords();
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
        {entries > 0 && (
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

/**
 * Who is winning a challenge that has a score to beat, for those who see its
 * first results.
 */
function leadText(
  t: Words,
  { host, toBeat, results }: ChallengeView,
): string | undefined {
  const [best] = results?.isFirstPage ? results.entries : [];
  if (!toBeat || !best) return undefined;
  const count = Math.min(toBeat, best.shots ?? Infinity);
  if (best.shots === toBeat) return t("challenge.level", { count });
  return t("challenge.leads", {
    name: personaName(t, count < toBeat ? best : host),
    count,
  });
}
