import { playerNames } from "@/components/names.ts";
import { watch } from "@/features/watch/queries.ts";
import { english } from "@/messages/languages.ts";
import type { Removable } from "@/server/feature.ts";
import { act } from "@/server/games/act.ts";
import { playersIn } from "@/server/games/load.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import { backgroundContext, type Services } from "@/server/services.ts";

/** The shared game at a link, for the site's admin to take down. */
export async function findRemovableGame(
  services: Services,
  section: string,
  token: string,
): Promise<Removable | undefined> {
  if (section !== "watch") return undefined;
  const found = await orRefusal(watch(services, token), ["not_found"]);
  if (found instanceof Refusal) return undefined;
  const { game: { id, state }, view } = found;
  return {
    about:
      "A shared game. Both sides' links to it go; its players keep the game.",
    names: playerNames(english, view),
    async remove(): Promise<void> {
      for (const { player } of playersIn(state)) {
        await act(backgroundContext(services, player), id, [{ type: "share" }]);
      }
    },
  };
}
