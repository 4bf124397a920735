import { downloadRoute } from "@/features/groups/group.ts";
import { ROOMS } from "@/features/groups/rooms/room_group.ts";

export const handler = downloadRoute(ROOMS, "csv");
