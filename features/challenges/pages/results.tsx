import type { ComponentChildren, JSX } from "preact";
import { Board } from "../../../components/board/board.tsx";
import { Link } from "../../../components/ui/link.tsx";
import { Table } from "../../../components/ui/table.tsx";
import { Note, Row } from "../../../components/ui/text.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { personaName } from "../../../messages/aliases.ts";
import { distinctNames } from "../entries.ts";
import type { ChallengeView } from "../taking.ts";

interface ResultsProps {
  view: ChallengeView;
  results: NonNullable<ChallengeView["results"]>;
}

/** Who needed how many shots, and where everybody searched. */
export function Results(
  { view, results: { entries, next, isFirstPage } }: ResultsProps,
): JSX.Element {
  const t = useWords();
  const path = `/c/${view.code}`;
  const names = distinctNames(t, entries);
  const rows: ComponentChildren[][] = entries.map((entry, at) => [
    <bdi
      class={entry.place === view.attempt?.place ? "text-accent" : undefined}
    >
      {names[at]}
    </bdi>,
    entry.shots ?? t("daily.gaveUp"),
    ...view.isOwner
      ? [
        <Link href={`${path}/manage?entry=${entry.place}`} class="p-1.5">
          {t("challenge.remove")} <span class="sr-only">{names[at]}</span>
        </Link>,
      ]
      : [],
  ]);
  // The challenger's own score came first, so it stands above its equals.
  const { toBeat } = view;
  const ahead = entries.filter(({ shots }) => shots && shots < toBeat!).length;
  const isOnThisPage = (isFirstPage || ahead > 0) &&
    (ahead < entries.length || !next);
  if (toBeat && isOnThisPage) {
    rows.splice(ahead, 0, [
      <i>{t("challenge.setter", { name: personaName(t, view.host) })}</i>,
      toBeat,
      ...view.isOwner ? [""] : [],
    ]);
  }
  return (
    <div class="grid grid-cols-1 content-start gap-4">
      {entries.length === 0 ? <Note>{t("challenge.empty")}</Note> : (
        <Table
          caption={t("challenge.results")}
          columns={[
            t("column.name"),
            t("column.shots"),
            ...view.isOwner ? [t("challenge.remove")] : [],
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
      {view.entries > 0 && <HeatMap view={view} />}
    </div>
  );
}

/**
 * It gives the fleet away, so on the owner's page, which a class may see, it
 * starts folded.
 */
function HeatMap(
  { view: { rules, entries, results, isOwner } }: { view: ChallengeView },
): JSX.Element {
  const t = useWords();
  const shares = results!.searched.map((count) => count / entries);
  const chances = Array.from(
    { length: rules.size },
    (_, y) => shares.slice(y * rules.size, (y + 1) * rules.size),
  );
  return (
    <details id="heat" open={!isOwner}>
      <summary class="py-2 text-lg font-bold">{t("challenge.heat")}</summary>
      <Board
        caption={t("challenge.heat")}
        chart={{ rules, shots: [], odds: { cell: "", chance: 1, chances } }}
      />
      <div class="mt-2">
        <Note>{t("challenge.heatNote")}</Note>
      </div>
    </details>
  );
}
