import { eventsRoute } from "@/features/groups/group.ts";
import { ROOMS } from "@/features/groups/rooms/room_group.ts";

/** An event whenever the host acts or a round ends, but not for each shot. */
export const handler = eventsRoute(ROOMS);
