import type { JSX } from "preact";
import { hasTurn, rematchStanding } from "../../engine/match/standing.ts";
import type { GameView } from "../../server/games/view.ts";
import { gameName } from "../names.ts";
import { Link } from "../ui/link.tsx";
import { useWords } from "../ui/words.ts";

/** The games that wait for the player, each with what it waits for. */
export function WaitingGames(
  { games }: { games: GameView[] },
): JSX.Element | null {
  const t = useWords();
  if (games.length === 0) return null;
  return (
    <nav
      id="waiting-games"
      aria-label={t("waits.heading")}
      class="mb-1 grid grid-cols-1 gap-1"
    >
      {games.map((view) => (
        <Link
          href={`/games/${view.id}`}
          class="flex min-h-9 flex-wrap items-center gap-x-2 rounded-xl bg-gold px-3 py-1 text-sm text-on-gold no-underline"
        >
          <b>{t(`waits.${waitsFor(view)}`)}</b>{" "}
          <span class="grow">{gameName(t, view)}</span>
          <span aria-hidden="true">→</span>
        </Link>
      ))}
    </nav>
  );
}

function waitsFor(view: GameView): "turn" | "fleet" | "rematch" | "result" {
  if (view.phase.is !== "over") return hasTurn(view) ? "turn" : "fleet";
  return rematchStanding(view) === "asked" ? "rematch" : "result";
}
