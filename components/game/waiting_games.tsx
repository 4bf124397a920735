import type { JSX } from "preact";
import { gameName } from "@/components/names.ts";
import { Link, MenuLabel, useTranslator } from "@/components/ui/mod.ts";
import { hasTurn, rematchStanding } from "@/engine/match/standing.ts";
import type { Reminder } from "@/server/feature.ts";
import { isUnanswered } from "@/server/games/invitations.ts";
import type { GameView } from "@/server/games/view.ts";

/**
 * The games that wait for the player, each with what it waits for, and any
 * other reminders.
 */
export function WaitingGames(
  { games, reminders = [] }: { games: GameView[]; reminders?: Reminder[] },
): JSX.Element | null {
  const t = useTranslator();
  const links = games.map((view) => ({
    href: `/games/${view.id}`,
    title: t(`waits.${waitsFor(view)}`),
    about: gameName(t, view),
  })).concat(reminders);
  if (links.length === 0) return null;
  return (
    <nav
      id="waiting-games"
      aria-label={t("waits.heading")}
      class="mb-1 grid grid-cols-1 gap-1"
    >
      {links.map(({ href, ...label }) => (
        <Link
          href={href}
          class="menu-link rounded-xl bg-gold py-1 text-on-gold hover:text-on-gold [&_small]:text-on-gold"
        >
          <MenuLabel {...label} />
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
