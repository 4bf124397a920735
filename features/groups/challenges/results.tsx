import type { ComponentChildren, JSX } from "preact";
import {
  DataTable,
  Link,
  Note,
  Row,
  useTranslator,
} from "@/components/ui/mod.ts";
import { distinctNames } from "@/features/groups/challenges/entries.ts";
import type { ChallengeView } from "@/features/groups/challenges/view.ts";
import { SearchMap } from "@/features/groups/search_map.tsx";
import { Podium, RankedName } from "@/features/groups/standings.tsx";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import { withRanks } from "@/server/ranks.ts";

interface ResultsProps {
  view: ChallengeView;
  results: NonNullable<ChallengeView["results"]>;
}

/** A row of the results: an entry, or the author's own score. */
interface Line {
  name: string;
  shots: number | null;
  entry?: string;
  isToBeat?: boolean;
}

/** Who needed how many shots, and where everybody searched. */
export function Results(
  { view, results, results: { entries, next, isFirstPage } }: ResultsProps,
): JSX.Element {
  const t = useTranslator();
  const path = `/c/${view.code}`;
  // Ranks are shown only on the first page; later pages cannot compute them.
  const lines = withRanks(
    linesOf(t, view, results),
    ({ shots }) => -(shots ?? Number.MAX_VALUE),
  )
    .map((it) => ({
      ...it,
      rank: isFirstPage && it.shots ? it.rank : undefined,
    }));
  const finishers = lines.flatMap(({ name, rank, shots }) =>
    rank ? [{ name, rank, figure: t("finale.shots", { count: shots! }) }] : []
  );
  const removeLink = (entry: string, name: string): JSX.Element => (
    <Link
      href={`${path}/manage?entry=${entry}`}
      class="inline-flex items-center px-1.5"
    >
      {t("challenge.remove")} <span class="sr-only">{name}</span>
    </Link>
  );
  const rows: ComponentChildren[][] = lines.map((
    { name, rank, shots, entry, isToBeat },
  ) => [
    <RankedName
      rank={rank}
      name={isToBeat ? t("challenge.setter", { name }) : name}
      isOwn={!!entry && entry === view.attempt?.sortKey}
    />,
    shots ?? t("daily.gaveUp"),
    ...view.isAuthor ? [entry && removeLink(entry, name)] : [],
  ]);
  for (const { id, ...displayName } of results.unfinished) {
    const name = formatName(t, displayName);
    rows.push([
      <RankedName name={name} />,
      t("challenge.unfinished"),
      ...view.isAuthor ? [removeLink(id, name)] : [],
    ]);
  }
  return (
    <>
      <div class="grid grid-cols-1 content-start gap-4">
        {finishers.length > 1 && <Podium finishers={finishers} />}
        {entries.length + results.unfinished.length === 0
          ? <Note>{t("challenge.empty")}</Note>
          : (
            <DataTable
              caption={t("challenge.results")}
              columns={[
                t("column.name"),
                t("column.shots"),
                ...view.isAuthor ? [t("challenge.remove")] : [],
              ]}
              rows={rows}
            />
          )}
        <Row>
          {next && (
            <Link href={`${path}?after=${next}`} class="button">
              {t("challenge.more")}
            </Link>
          )}
          {view.attempt && (
            <Link href={`/games/${view.attempt.id}`} class="button">
              {t("challenge.yourGame")}
            </Link>
          )}
          <span data-if="not-live">
            <Link href={path} class="button">{t("challenge.refresh")}</Link>
          </span>
        </Row>
      </div>
      {/* The map shows the fleet, so it starts closed on the author's page, which may be projected. */}
      {view.entries > 0 && results.search && (
        <details id="heat" open={!view.isAuthor}>
          <summary class="py-2 font-bold">{t("finale.map")}</summary>
          <SearchMap search={results.search} />
        </details>
      )}
    </>
  );
}

function linesOf(
  t: Translator,
  { toBeat, author }: ChallengeView,
  { entries, isFirstPage, next }: ResultsProps["results"],
): Line[] {
  const names = distinctNames(t, entries);
  const lines: Line[] = entries.map(({ shots, sortKey }, at) => ({
    name: names[at],
    shots,
    entry: sortKey,
  }));
  if (!toBeat) return lines;
  // The author's score came first, so it is listed above equal scores.
  const ahead = entries.filter(({ shots }) => shots && shots < toBeat).length;
  const isOnThisPage = (isFirstPage || ahead > 0) &&
    (ahead < entries.length || !next);
  return isOnThisPage
    ? lines.toSpliced(ahead, 0, {
      name: formatName(t, author),
      isToBeat: true,
      shots: toBeat,
    })
    : lines;
}
