import type { PlayerPanels } from "@/components/player_panels.ts";
import { Icon, MenuLink } from "@/components/ui/mod.ts";
import { ownHashes } from "@/features/recovery/store.ts";
import type { RequestState } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

/**
 * For a player without a code: offers to make one, or to enter one if they have
 * nothing to lose.
 */
export async function recoveryOnPlayerPage(
  state: RequestState,
): Promise<PlayerPanels> {
  const { t } = state;
  if ((await ifReadable(ownHashes(state)))?.length !== 0) return {};
  return {
    offer: (hasHistory) => (
      <div class="card">
        <MenuLink
          href={hasHistory ? "/recovery" : "/recover"}
          picture={<Icon name="key" />}
          title={t(hasHistory ? "recovery.offer" : "recover.offer")}
          about={t(hasHistory ? "recovery.brief" : "recover.link")}
        />
      </div>
    ),
  };
}
