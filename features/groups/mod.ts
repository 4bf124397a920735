import { CHALLENGES } from "@/features/groups/challenges/challenge_group.ts";
import { updateResults } from "@/features/groups/challenges/entries.ts";
import { challengePanels } from "@/features/groups/challenges/game_panels.tsx";
import {
  ATTEMPT,
  attemptedCode,
  DRAFT,
} from "@/features/groups/challenges/kinds.ts";
import { dailyEntriesTable } from "@/features/groups/challenges/store.ts";
import {
  challengeMadeFrom,
  challengesWithNews,
} from "@/features/groups/challenges/view.ts";
import { removedTable } from "@/features/groups/codes.ts";
import {
  eraseGroups,
  exportGroups,
  findRemovableGroup,
  mergeGroups,
} from "@/features/groups/group.ts";
import { takenTable } from "@/features/groups/names.ts";
import { roomBanner } from "@/features/groups/rooms/banner.tsx";
import { roomPanels } from "@/features/groups/rooms/game_panels.tsx";
import { recordProgress, ROOM_HUNT } from "@/features/groups/rooms/hunts.ts";
import { ROOMS } from "@/features/groups/rooms/room_group.ts";
import { endRoundIfDone } from "@/features/groups/rooms/rounds.ts";
import {
  huntOf,
  memberTable,
  roomPath,
} from "@/features/groups/rooms/store.ts";
import type { Feature } from "@/server/feature.ts";
import type { GameFacts } from "@/server/games/view.ts";
import { inBackground } from "@/server/refusal.ts";
import { ifReadable } from "@/server/store/format.ts";

export { attemptedCode } from "@/features/groups/challenges/kinds.ts";
export { findStaleChallenge } from "@/features/groups/challenges/store.ts";
export { type Score } from "@/features/groups/rooms/store.ts";

declare module "@/server/games/view.ts" {
  interface GameFacts {
    /** The path of the challenge that the game is part of. */
    challenge?: string;
    /** The path of the room in which the game is a round. */
    room?: string;
  }
}

/** Many players after one fleet, joined by a short code: a room races live, and a challenge is taken at any time. */
export const groups: Feature = {
  tables: [
    ...[CHALLENGES, ROOMS].flatMap((
      it,
    ) => [it.table, it.listTable, ...it.resultTables, ...it.playerTables]),
    memberTable,
    dailyEntriesTable,
    takenTable,
    removedTable,
  ],
  kinds: [ATTEMPT, DRAFT, ROOM_HUNT],
  facts({ state }): GameFacts {
    const code = attemptedCode(state.terms) ?? state.challenge;
    const hunt = huntOf(state.terms);
    return { challenge: code && `/c/${code}`, room: hunt && roomPath(hunt) };
  },
  async onSave(context, transaction, change): Promise<void> {
    await updateResults(transaction, change);
    const hunt = huntOf(change.game.state.terms);
    if (!hunt) return;
    await recordProgress(transaction, change);
    // The last player to finish ends the round, even if nobody is watching.
    if (change.hasEnded && !context.isBackground) {
      transaction.afterCommit(() =>
        inBackground(endRoundIfDone(context, hunt.code))
      );
    }
  },
  player: {
    export: async (context) => ({
      challenges: await exportGroups(CHALLENGES, context),
      rooms: await exportGroups(ROOMS, context),
    }),
    async merge(context, target): Promise<void> {
      for (const kind of [CHALLENGES, ROOMS]) {
        await ifReadable(mergeGroups(kind, context, target));
      }
    },
    async erase(context): Promise<void> {
      for (const kind of [CHALLENGES, ROOMS]) await eraseGroups(kind, context);
    },
  },
  banner: roomBanner,
  gamePage: [challengePanels, roomPanels],
  reminders: challengesWithNews,
  gameMovedTo: challengeMadeFrom,
  findRemovable: async (...link) =>
    await findRemovableGroup(CHALLENGES, ...link) ??
      findRemovableGroup(ROOMS, ...link),
};
