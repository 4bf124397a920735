import type { JSX } from "preact";
import * as v from "valibot";
import { Confirm } from "@/components/ui/mod.ts";
import { ownedGroup } from "@/features/groups/codes.ts";
import { rememberRoom } from "@/features/groups/rooms/banner.tsx";
import { enterRoom, huntPath } from "@/features/groups/rooms/hunts.ts";
import { endRound, finishRoom } from "@/features/groups/rooms/rounds.ts";
import { finishedText } from "@/features/groups/rooms/screen.tsx";
import {
  findMember,
  MAX_ROUNDS,
  type Room,
  ROOM_CODES,
  roomPath,
} from "@/features/groups/rooms/store.ts";
import {
  roomJson,
  type RoomView,
  viewRoom,
} from "@/features/groups/rooms/view.ts";
import { orBackTo, page, respond } from "@/handlers/respond.ts";
import {
  type Answer,
  type Handler,
  type Handlers,
  methods,
  type PageProps,
  type RequestState,
  type RouteContext,
  seeOther,
} from "@/server/http/context.ts";
import { readFields, wholeNumber } from "@/server/http/fields.ts";

/**
 * The round that a host's page showed, so that an old page cannot start or end
 * another.
 */
const RoundField = v.object({ round: wholeNumber(0, MAX_ROUNDS) });

/**
 * Runs a form's action in a room. Programs get the room as JSON; browsers are
 * redirected to `next`, or else to the player's hunt or the room.
 */
export function actInRoom(
  ctx: RouteContext,
  room: Room,
  work: () => Promise<void>,
  next?: string,
): Promise<Answer<never>> {
  return orBackTo(ctx, roomPath(room), async () => {
    await work();
    const access = await enterRoom(ctx.state, room.code);
    if (ctx.state.isFromPage) rememberRoom(ctx.state, room);
    return respond(ctx, {
      json: async () => roomJson(await viewRoom(ctx.state, access)),
      redirect: next ?? huntPath(access) ?? roomPath(room),
    });
  });
}

/** The room as its host sees it. Nobody else may ask. */
export async function hostView(
  { state, params }: RouteContext,
): Promise<RoomView> {
  const room = await ownedGroup(state, ROOM_CODES, params.code);
  const member = await findMember(
    state.services.store,
    room.code,
    state.player,
  );
  return viewRoom(state, { room, member, isHost: true });
}

/** The handler of a post that only the host may send. With `next`, it leads to that page of the room. */
export function hostAction(
  work: (
    state: RequestState,
    code: string,
    seenRound?: number,
  ) => Promise<void>,
  next?: string,
): Handler<never> {
  return async (ctx) => {
    const { state, params } = ctx;
    const room = await ownedGroup(state, ROOM_CODES, params.code);
    return actInRoom(
      ctx,
      room,
      () => work(state, room.code, readFields(RoundField, state.form).round),
      next && roomPath(room, next),
    );
  };
}

const CONFIRMED_ACTIONS = {
  end: { phase: "playing", work: endRound, button: "room.end" },
  finish: { phase: "results", work: finishRoom, button: "room.finish.yes" },
} as const;

interface Asking {
  action: keyof typeof CONFIRMED_ACTIONS;
  view: RoomView;
}

/** The route of an action that cannot be undone. GET asks the host, and POST does it. */
export function confirmedAction(action: Asking["action"]): Handlers<Asking> {
  const { phase, work } = CONFIRMED_ACTIONS[action];
  return methods<Asking>({
    async GET(ctx) {
      const view = await hostView(ctx);
      return view.phase === phase && !view.isFinished
        ? page(ctx, ctx.state.t(`room.${action}`), { action, view })
        : seeOther(roomPath(view));
    },
    POST: hostAction(work),
  });
}

export function ConfirmationPage(
  { data: { action, view }, state: { t } }: PageProps<Asking>,
): JSX.Element {
  return (
    <Confirm
      heading={t(`room.${action}.question`)}
      action={roomPath(view, `/${action}`)}
      fields={{ round: String(view.round) }}
      confirm={t(CONFIRMED_ACTIONS[action].button)}
      back={roomPath(view)}
      cancel={t("challenge.keep")}
    >
      {t.sentences(
        action === "end" && finishedText(t, view),
        t(`room.${action}.outcome`),
      )}
    </Confirm>
  );
}
