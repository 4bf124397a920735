import type { JSX } from "preact";
import * as v from "valibot";
import {
  Confirm,
  Form,
  Icon,
  Link,
  Note,
  Section,
  Submit,
  TextPage,
  useTranslator,
} from "@/components/ui/mod.ts";
import { hostAction, hostView } from "@/features/groups/rooms/actions.tsx";
import { type Management, manageRoom } from "@/features/groups/rooms/rounds.ts";
import { ROOM_LIMITS, roomPath } from "@/features/groups/rooms/store.ts";
import type { RoomView } from "@/features/groups/rooms/view.ts";
import { page } from "@/handlers/respond.ts";
import { formatName } from "@/messages/player_names.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { choice, readFields, text } from "@/server/http/fields.ts";

const ManageForm = v.pipe(
  v.object({
    locked: choice(["yes", "no"]),
    names: choice(["chosen", "generated"]),
    remove: text,
    readmit: text,
  }),
  v.transform(({ locked, ...rest }): Management => ({
    ...rest,
    isLocked: locked && locked === "yes",
  })),
);

/** Locking a room, hiding its chosen names, and removing a player. */
export const handler = methods<RoomView>({
  GET: async (ctx) =>
    page(ctx, ctx.state.t("room.manage"), await hostView(ctx)),
  POST: hostAction(
    (state, code) =>
      manageRoom(state, code, readFields(ManageForm, state.form)),
    "/manage",
  ),
});

/** Two switches, the players, and the room's limits. */
export default function Manage(
  { data: view, url, state: { t } }: PageProps<RoomView>,
): JSX.Element {
  const action = roomPath(view, "/manage");
  const players = view.players.map((it) => ({
    id: it.id,
    name: formatName(t, it.displayName),
  })).sort((a, b) => a.name.localeCompare(b.name, t.language));
  const asked = players.find(({ id }) => id === url.searchParams.get("remove"));
  if (asked) {
    return (
      <Confirm
        heading={t("friends.remove.question", asked)}
        action={action}
        fields={{ remove: asked.id }}
        confirm={t("challenge.remove")}
        back={action}
        cancel={t("challenge.keep")}
      >
        {t("room.removeAbout")}
      </Confirm>
    );
  }
  const isGenerated = view.names === "generated";
  return (
    <TextPage heading={t("room.title", view)}>
      <Link href={roomPath(view)} class="button primary">{t("room.back")}</Link>
      <Form action={action} class="card guarded p-1">
        <Submit
          name="locked"
          value={view.isLocked ? "no" : "yes"}
          aria-pressed={view.isLocked}
          class="item"
        >
          {t("room.lock")}
          <i class="switch" />
        </Submit>
        <Submit
          name="names"
          value={isGenerated ? "chosen" : "generated"}
          aria-pressed={isGenerated}
          class="item"
        >
          {t("room.generatedNames")}
          <i class="switch" />
        </Submit>
      </Form>
      {players.length > 0 && (
        <Section heading={t("room.players", { count: players.length })}>
          <ul class="card list guarded">
            {players.map(({ id, name }) => (
              <li class="flex items-center justify-between gap-2 pl-3">
                <bdi class="min-w-0">{name}</bdi>
                <Link
                  href={`${action}?remove=${id}`}
                  class="button quiet min-h-11 px-3"
                >
                  {t("challenge.remove")} <span class="sr-only">{name}</span>
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {view.removed.length > 0 && <RemovedPlayers view={view} />}
      <Note>{t("room.limits", ROOM_LIMITS)}</Note>
    </TextPage>
  );
}

/**
 * It starts closed, because the page may be on the big screen and the names
 * rude.
 */
function RemovedPlayers({ view }: { view: RoomView }): JSX.Element {
  const t = useTranslator();
  return (
    <details id="removed" class="card">
      <summary class="menu-link">
        <b class="grow">
          {t("room.removedPlayers", { count: view.removed.length })}
        </b>
        <Icon name="down" />
      </summary>
      <Form action={roomPath(view, "/manage")} class="list">
        {view.removed.map(({ id, displayName }) => (
          <p class="flex items-center justify-between gap-2 pl-3">
            <bdi class="min-w-0">{formatName(t, displayName)}</bdi>
            <Submit
              name="readmit"
              value={id}
              class="button quiet min-h-11 px-3"
            >
              {t("room.readmit")}{" "}
              <span class="sr-only">{formatName(t, displayName)}</span>
            </Submit>
          </p>
        ))}
      </Form>
    </details>
  );
}
