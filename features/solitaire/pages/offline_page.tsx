// The service worker shows this page in place of any that cannot be loaded. Its
// links are the site's own, so they lead to the real pages once it is back.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { listen } from "@/browser/listen.ts";
import { hasUnsent, sendUnsent } from "@/browser/offline.ts";
import { Seascape } from "@/components/seascape.tsx";
import { Icon, type IconName } from "@/components/ui/icon.tsx";
import { Link } from "@/components/ui/link.tsx";
import { useTranslator } from "@/components/ui/translator.ts";
import { SOLITAIRE_LEVELS } from "@/engine/solitaire/levels.ts";
import { solveSolitaire } from "@/engine/solitaire/solve.ts";
import { OfflineHunt } from "@/features/solitaire/pages/offline_hunt.tsx";
import { hasBeenTaught } from "@/features/solitaire/pages/progress.ts";
import { SolitairePage } from "@/features/solitaire/pages/solitaire_page.tsx";
import { SOLITAIRE_PHRASES } from "@/features/solitaire/pages/status.ts";
import type { SolitaireScreen } from "@/features/solitaire/pages/use_solitaire.ts";
import {
  dailyPuzzleId,
  newPuzzleId,
  parseId,
} from "@/features/solitaire/puzzle_id.ts";

/** The messages that the offline page needs. */
export const OFFLINE_PHRASES = [
  ...SOLITAIRE_PHRASES,
  ...[
    "offline.",
    "cell.",
    "fleet.",
    "solo.",
    "opening.solo",
    "waters.hidden",
    "ending.cleared",
    "outcome.cleared",
    "tally.",
    "again.item",
    "error.retry",
  ],
];

/** What the address asks for: a Solitaire, the hunt, or else the list of both. */
export function OfflinePage(): JSX.Element {
  const choice = useSignal<SolitaireScreen | "hunt" | undefined>(undefined);
  const isSolved = useSignal(false);
  useEffect(() => {
    isSolved.value = hasUnsent(`date=${localDate()}`);
    choice.value = location.search === "?hunt" ? "hunt" : requestedSolitaire();
    return listen({ online: sendUnsent });
  }, []);
  if (!choice.value) return <OfflineMenu isSolved={isSolved.value} />;
  return choice.value === "hunt"
    ? <OfflineHunt />
    : <SolitairePage screen={choice.value} />;
}

function requestedSolitaire(): SolitaireScreen | undefined {
  const [, section, name] = location.pathname.split("/");
  if (section !== "solitaire") return undefined;
  const date = localDate();
  const asked = new URLSearchParams(location.search).get("level");
  const level = SOLITAIRE_LEVELS.find((it) => it === asked) ?? "easy";
  const dailyId = dailyPuzzleId(date);
  const id = name === "today" ? dailyId : name || newPuzzleId(level);
  const puzzle = parseId(id);
  if (!puzzle || solveSolitaire(puzzle).length !== 1) return undefined;
  history.replaceState(null, "", `/solitaire/${id}`);
  return {
    id,
    date: id === dailyId ? date : undefined,
    isFirst: !hasBeenTaught(),
  };
}

function localDate(): string {
  // Swedish writes a date as ISO does.
  return new Date().toLocaleDateString("sv");
}

function OfflineMenu({ isSolved }: { isSolved: boolean }): JSX.Element {
  const t = useTranslator();
  const link = (
    href: string,
    icon: IconName,
    title: string,
    about: string,
  ): JSX.Element => (
    <Link href={href} class="menu-link min-h-14">
      <Icon name={icon} />
      <span class="min-w-0 grow">
        <b>{title}</b> <small>{about}</small>
      </span>
      <Icon name="next" />
    </Link>
  );
  return (
    <div class="mx-auto flex max-w-xl flex-col gap-3 wide:pt-4">
      <h1 class="text-headline/tight font-bold tracking-tight">
        {t("offline.title")}
      </h1>
      <Seascape />
      <p>{t("offline.about")}</p>
      <div class="card list">
        {link(
          "/solitaire/today",
          isSolved ? "tick" : "day",
          t("offline.today"),
          t.sentences(
            isSolved && t("solitaire.solved"),
            t("offline.today.about"),
          ),
        )}
        {link(
          "/solitaire",
          "grid",
          t("solitaire.more"),
          t("offline.more.about"),
        )}
        {link(
          "/offline?hunt",
          "sight",
          t("offline.hunt"),
          t("offline.hunt.about"),
        )}
      </div>
      <button
        type="button"
        class="button"
        onClick={() =>
          location.pathname === "/offline"
            ? location.assign("/")
            : location.reload()}
      >
        {t("error.retry")}
      </button>
    </div>
  );
}
