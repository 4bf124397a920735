import type { JSX } from "preact";
import { Confirm } from "@/components/ui/mod.ts";
import { finishRoom } from "@/features/rooms/commands.ts";
import { hostedRoom, roomPath } from "@/features/rooms/queries.ts";
import {
  actInRoom,
  hostView,
  RoundField,
} from "@/features/rooms/route_helpers.ts";
import type { RoomView } from "@/features/rooms/view.ts";
import { page } from "@/handlers/respond.ts";
import { methods, type PageProps, seeOther } from "@/server/http/context.ts";
import { readFields } from "@/server/http/fields.ts";

/** GET asks for confirmation. POST finishes the room. */
export const handler = methods<RoomView>({
  async GET(ctx) {
    const view = await hostView(ctx);
    return view.phase === "results" && !view.isFinished
      ? page(ctx, ctx.state.t("room.finish"), view)
      : seeOther(roomPath(view));
  },

  async POST(ctx) {
    const { state } = ctx;
    const { room } = await hostedRoom(state, ctx.params.code);
    return actInRoom(
      ctx,
      room,
      () =>
        finishRoom(state, room.code, readFields(RoundField, state.form).round),
    );
  },
});

/** Asks the host to confirm finishing the room. */
export default function Finish(
  { data: view, state: { t } }: PageProps<RoomView>,
): JSX.Element {
  return (
    <Confirm
      heading={t("room.finish.question")}
      action={roomPath(view, "/finish")}
      fields={{ round: String(view.round) }}
      confirm={t("room.finish.yes")}
      back={roomPath(view)}
      cancel={t("challenge.keep")}
    >
      {t("room.finish.outcome")}
    </Confirm>
  );
}
