import { findRemovableChallenge } from "@/features/challenges/commands.ts";
import { updateResults } from "@/features/challenges/entries.ts";
import { challengePanels } from "@/features/challenges/game_panels.tsx";
import { ATTEMPT, attemptedCode, DRAFT } from "@/features/challenges/kind.ts";
import { challengeData } from "@/features/challenges/player_data.ts";
import {
  challengeMadeFrom,
  challengesWithNews,
} from "@/features/challenges/queries.ts";
import {
  authoredTable,
  CHALLENGE_CODES,
  challengeTable,
  dailyEntriesTable,
  entryTable,
  newsTable,
  unfinishedTable,
} from "@/features/challenges/store.ts";
import type { Feature } from "@/server/feature.ts";
import type { GameFacts } from "@/server/games/view.ts";

export { attemptedCode } from "@/features/challenges/kind.ts";
export { findStaleChallenge } from "@/features/challenges/store.ts";

declare module "@/server/games/view.ts" {
  interface GameFacts {
    /** The path of the challenge that the game is part of. */
    challenge?: string;
  }
}

/** A fleet that others are dared to sink, and their results. */
export const challenges: Feature = {
  tables: [
    challengeTable,
    entryTable,
    unfinishedTable,
    dailyEntriesTable,
    authoredTable,
    newsTable,
  ],
  joinable: CHALLENGE_CODES,
  kinds: [ATTEMPT, DRAFT],
  facts({ state }): GameFacts {
    const code = attemptedCode(state.terms) ?? state.challenge;
    return { challenge: code && `/c/${code}` };
  },
  onSave: updateResults,
  player: challengeData,
  gamePage: challengePanels,
  reminders: challengesWithNews,
  gameMovedTo: challengeMadeFrom,
  findRemovable: findRemovableChallenge,
};
