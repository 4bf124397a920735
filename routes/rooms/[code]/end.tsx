import type { JSX } from "preact";
import { Confirm } from "@/components/ui/mod.ts";
import { endRound } from "@/features/rooms/commands.ts";
import { hostedRoom, roomPath } from "@/features/rooms/queries.ts";
import { finishedText } from "@/features/rooms/room_screen.ts";
import {
  actInRoom,
  hostView,
  RoundField,
} from "@/features/rooms/route_helpers.ts";
import type { RoomView } from "@/features/rooms/view.ts";
import { page } from "@/handlers/respond.ts";
import { methods, type PageProps, seeOther } from "@/server/http/context.ts";
import { readFields } from "@/server/http/fields.ts";

/** GET asks for confirmation. POST ends the round. */
export const handler = methods<RoomView>({
  async GET(ctx) {
    const view = await hostView(ctx);
    return view.phase === "playing"
      ? page(ctx, ctx.state.t("room.end"), view)
      : seeOther(roomPath(view));
  },
  async POST(ctx) {
    const { state } = ctx;
    const { room } = await hostedRoom(state, ctx.params.code);
    return actInRoom(
      ctx,
      room,
      () =>
        endRound(state, room.code, readFields(RoundField, state.form).round),
    );
  },
});

/** Asks the host to confirm ending the round. */
export default function End(
  { data: view, state: { t } }: PageProps<RoomView>,
): JSX.Element {
  return (
    <Confirm
      heading={t("room.end.question")}
      action={roomPath(view, "/end")}
      fields={{ round: String(view.round) }}
      confirm={t("room.end")}
      back={roomPath(view)}
      cancel={t("challenge.keep")}
    >
      {t.sentences(finishedText(t, view), t("room.end.outcome"))}
    </Confirm>
  );
}
