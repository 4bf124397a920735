import { actInRoom } from "@/features/groups/rooms/actions.tsx";
import { enterRoom, roomAt } from "@/features/groups/rooms/hunts.ts";
import { showRoom } from "@/features/groups/rooms/screen.tsx";
import { joinRoom, prepareToJoin } from "@/features/groups/rooms/seats.ts";
import { roomJson, viewRoom } from "@/features/groups/rooms/view.ts";
import { respond } from "@/handlers/respond.ts";
import { readCode } from "@/server/codes.ts";
import { methods } from "@/server/http/context.ts";
import { firstText } from "@/server/http/fields.ts";
import { renewSession } from "@/server/identity/cookie.ts";
import { nameIn } from "@/server/identity/profile.ts";
import { adoptName } from "@/server/player/rename.ts";

/** GET shows a room to its host, a member or a newcomer. POST joins it. */
export const handler = methods({
  async GET(ctx) {
    const access = await enterRoom(ctx.state, ctx.params.code);
    return respond(ctx, {
      json: async () => roomJson(await viewRoom(ctx.state, access)),
      html: () => showRoom(ctx, access),
    });
  },
  async POST(ctx) {
    const { state } = ctx;
    prepareToJoin(
      state,
      readCode(ctx.params.code) ?? "",
      firstText(state.form, "name")?.slice(0, 120),
    );
    const { room } = await roomAt(state, ctx.params.code);
    renewSession(state);
    return actInRoom(
      ctx,
      room,
      async () => {
        const name = nameIn(state.form);
        await joinRoom(
          state,
          room.code,
          name,
          (it) => adoptName(state, it, state.isFromPage ? name : undefined),
        );
      },
    );
  },
});
