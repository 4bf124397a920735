import type { JSX } from "preact";
import { hasTurn, rematchStanding } from "../../engine/match/standing.ts";
import { isUnanswered } from "../../server/games/invitations.ts";
import type { GameView } from "../../server/games/view.ts";
import { gameName } from "../names.ts";
import { DoorFace } from "../ui/door.tsx";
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
          class="door rounded-xl bg-gold py-1 text-on-gold hover:text-on-gold [&_small]:text-on-gold"
        >
          <DoorFace
            title={t(`waits.${waitsFor(view)}`)}
            about={gameName(t, view)}
          />
        </Link>
      ))}
    </nav>
  );
}

function waitsFor(
  view: GameView,
): "invitation" | "turn" | "fleet" | "rematch" | "cancelled" | "result" {
  if (isUnanswered(view) && view.you.side === 1) return "invitation";
  if (view.phase.is !== "over") return hasTurn(view) ? "turn" : "fleet";
  if (rematchStanding(view) === "asked") return "rematch";
  return view.phase.reason === "cancelled" ? "cancelled" : "result";
}
