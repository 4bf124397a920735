import { deleteChallenge } from "@/features/challenges/commands.ts";
import { listEntries, MAX_ENTRIES } from "@/features/challenges/entries.ts";
import {
  authoredCodes,
  authoredTable,
  challengeTable,
  findChallenge,
  newsTable,
  saveChallenge,
} from "@/features/challenges/store.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import type { PlayerData } from "@/server/feature.ts";
import { rulesJson } from "@/server/games/public_json.ts";
import { deleteKeys, moveKeys } from "@/server/player/player_keys.ts";
import type { RequestContext } from "@/server/services.ts";
import { parseRules } from "@/server/store/game_text.ts";

/**
 * How the challenges that a player has made are exported, merged and erased.
 */
export const challengeData: PlayerData = {
  export: exportChallenges,
  async merge(context, target): Promise<void> {
    await mergeChallenges(context, target);
    await moveKeys(context, target, newsTable);
  },
  erase: ({ services, player }) =>
    deleteKeys(
      { services },
      authoredTable(player),
      ({ id }) => deleteChallenge(services, id, player),
    ),
};

async function exportChallenges(context: RequestContext): Promise<object> {
  const { services } = context;
  const own = [];
  for (const code of await authoredCodes(context)) {
    const challenge = await findChallenge(services.store, code);
    if (!challenge) continue;
    const { rules, fleet, toBeat, isClosed } = challenge;
    const results = (await listEntries(services, code, MAX_ENTRIES)).map((
      it,
    ) => ({ name: formatName(english, it), shots: it.shots }));
    own.push({
      code,
      ...rulesJson(parseRules(rules)),
      fleet,
      toBeat,
      closed: isClosed,
      results,
    });
  }
  return { challenges: own };
}

function mergeChallenges(
  context: RequestContext,
  target: RequestContext,
): Promise<void> {
  const { services, player } = context;
  return deleteKeys(
    context,
    authoredTable(player),
    ({ id: code }) =>
      services.store.transact(challengeTable(code), async (transaction) => {
        const challenge = await findChallenge(transaction, code);
        if (challenge?.owner !== player) return;
        saveChallenge(transaction, { ...challenge, owner: target.player });
        transaction.set(
          authoredTable(target.player, code),
          {},
          challenge.ends - services.now(),
        );
      }),
  );
}
