import { CHALLENGES } from "@/features/groups/challenges/challenge_group.ts";
import { eventsRoute } from "@/features/groups/group.ts";

/** An event whenever the results change. */
export const handler = eventsRoute(CHALLENGES);
