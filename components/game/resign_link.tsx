import type { JSX } from "preact";
import type { View } from "../../engine/match/project.ts";
import { Link } from "../ui/link.tsx";
import { useWords } from "../ui/words.ts";
import { gameUrl, type ScreenProps } from "./game_screen.ts";

/** What giving up this game is called. */
export function wayOut({ terms, phase }: View): "giveUp" | "cancel" | "resign" {
  if (terms.turns === "solo") return "giveUp";
  return phase.is === "placing" ? "cancel" : "resign";
}

/** Leads to the page that asks before giving up. */
export function ResignLink({ screen }: ScreenProps): JSX.Element | null {
  const t = useWords();
  if (!screen.view.id) return null;
  return (
    <Link class="button" href={gameUrl(screen, "/resign")}>
      {t(`${wayOut(screen.view)}.link`)}
    </Link>
  );
}
