import { CHALLENGES } from "@/features/groups/challenges/challenge_group.ts";
import { downloadRoute } from "@/features/groups/group.ts";

export const handler = downloadRoute(CHALLENGES, "xlsx");
