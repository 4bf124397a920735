import { isUntouched, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Link } from "@/components/ui/mod.ts";
import { isRunning } from "@/features/groups/rooms/hunts.ts";
import {
  displayNameOf,
  findMember,
  findRoom,
  huntOf,
  liveRoom,
  roomPath,
} from "@/features/groups/rooms/store.ts";
import { formatName } from "@/messages/player_names.ts";
import type { RouteContext } from "@/server/http/context.ts";

/**
 * Makes a hunt's page follow its room, and lead back there when the round is
 * over for its player.
 */
export async function roomPanels(
  { state: { t, services, player } }: RouteContext,
  { view }: Screen,
): Promise<Panels | undefined> {
  const hunt = huntOf(view.terms);
  if (!hunt) return undefined;
  const [room, member] = await Promise.all([
    findRoom(services.store, hunt.code),
    findMember(services.store, hunt.code, player),
  ]);
  if (!room) return undefined;
  const displayName = member && !member.isRemoved &&
    displayNameOf(room, member);
  const isRacing = isRunning(room, hunt.round) && !!displayName;
  const path = roomPath(room);
  const isOver = view.phase.is === "over";
  return {
    status: isRacing && displayName && isUntouched(view)
      ? {
        headline: t("room.go", room),
        detail: t.sentences(
          t("room.go.as", { name: formatName(t, displayName) }),
          t(t.axes ? "opening.solo.pair" : "opening.solo.how"),
        ),
      }
      : undefined,
    tools: (room.host === player || !isRacing) && (
      <Link href={path} class="button grow">
        {t(isRacing ? "room.race" : "room.back")}
      </Link>
    ),
    // "Play again?" would lead out of the room.
    question: isOver && (
      <Link href={path} class="button primary w-full">
        {t(isRacing ? "room.race" : "room.back")}
      </Link>
    ),
    // Keep following the room from the latest round's hunt, to hear of the
    // next.
    pageState: {
      live: displayName && hunt.round === room.round
        ? liveRoom(room)
        : undefined,
      next: isRacing ? undefined : path,
    },
  };
}
