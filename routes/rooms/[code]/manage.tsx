import type { JSX } from "preact";
import * as v from "valibot";
import { Form } from "../../../components/ui/form.tsx";
import { Link } from "../../../components/ui/link.tsx";
import { Sheet } from "../../../components/ui/sheet.tsx";
import { Note, Section } from "../../../components/ui/text.tsx";
import { actInRoom, hostsView } from "../../../features/rooms/answering.ts";
import { hostsEntrance, roomPath } from "../../../features/rooms/finding.ts";
import {
  type Management,
  manageRoom,
} from "../../../features/rooms/hosting.ts";
import {
  MAX_PLAYERS,
  MAX_ROUNDS,
  ROOM_DAYS,
} from "../../../features/rooms/storage.ts";
import type { RoomView } from "../../../features/rooms/view.ts";
import { page } from "../../../handlers/page.ts";
import { personaName } from "../../../messages/aliases.ts";
import { methods, type PageProps } from "../../../server/http/context.ts";
import { choice, readFields, text } from "../../../server/http/fields.ts";

const ManageForm = v.pipe(
  v.object({
    locked: choice(["yes", "no"]),
    names: choice(["chosen", "generated"]),
    remove: text,
  }),
  v.transform(({ locked, ...rest }): Management => ({
    ...rest,
    isLocked: locked && locked === "yes",
  })),
);

/** Locking a room, hiding its chosen names, and removing a player. */
export const handler = methods<RoomView>({
  GET: async (ctx) =>
    page(ctx, ctx.state.t("room.manage"), await hostsView(ctx)),
  async POST(ctx) {
    const { state } = ctx;
    const { room } = await hostsEntrance(state, ctx.params.code);
    return actInRoom(
      ctx,
      room,
      () => manageRoom(state, room.code, readFields(ManageForm, state.form)),
      roomPath(room, "/manage"),
    );
  },
});

/** Two switches, the players, and the room's limits. */
export default function Manage(
  { data: view, state: { t } }: PageProps<RoomView>,
): JSX.Element {
  const action = roomPath(view, "/manage");
  const players = view.players.map((it) => ({
    id: it.id,
    name: personaName(t, it.persona),
  })).sort((a, b) => a.name.localeCompare(b.name, t.language));
  const isGenerated = view.names === "generated";
  return (
    <Sheet heading={t("room.title", view)}>
      <Link href={roomPath(view)} class="button primary">{t("room.back")}</Link>
      <Form action={action} class="card guarded p-1">
        <button
          type="submit"
          name="locked"
          value={view.isLocked ? "no" : "yes"}
          aria-pressed={view.isLocked}
          class="item"
        >
          {t("room.lock")}
          <i class="switch" />
        </button>
        <button
          type="submit"
          name="names"
          value={isGenerated ? "chosen" : "generated"}
          aria-pressed={isGenerated}
          class="item"
        >
          {t("room.generatedNames")}
          <i class="switch" />
        </button>
      </Form>
      {players.length > 0 && (
        <Section heading={t("room.players", { count: players.length })}>
          <Form action={action} class="guarded">
            <ul class="card list">
              {players.map(({ id, name }) => (
                <li class="flex items-center justify-between gap-2 pl-3">
                  <bdi class="min-w-0">{name}</bdi>
                  <button
                    type="submit"
                    name="remove"
                    value={id}
                    class="button quiet min-h-11 px-3"
                  >
                    {t("challenge.remove")} <span class="sr-only">{name}</span>
                  </button>
                </li>
              ))}
            </ul>
          </Form>
          <Note>{t("room.removeAbout")}</Note>
        </Section>
      )}
      <Note>
        {t("room.limits", {
          players: MAX_PLAYERS,
          rounds: MAX_ROUNDS,
          days: ROOM_DAYS,
        })}
      </Note>
    </Sheet>
  );
}
