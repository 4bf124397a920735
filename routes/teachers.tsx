import type { JSX } from "preact";
import {
  Form,
  Heading,
  Link,
  Note,
  Problem,
  Submit,
  TextPage,
  useTranslator,
} from "@/components/ui/mod.ts";
import { rememberedRoom } from "@/features/groups/rooms/banner.tsx";
import {
  findRoom,
  type Room,
  ROOM_LIMITS,
  roomPath,
} from "@/features/groups/rooms/store.ts";
import { page } from "@/handlers/respond.ts";
import type { MessageKey } from "@/messages/types.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { readFormError } from "@/server/http/form_error.ts";
import { ifReadable } from "@/server/store/format.ts";

/** A step's button opens a page, or with `fields` starts something. */
interface Step {
  text: MessageKey;
  button: MessageKey;
  url: string;
  fields?: Record<string, string>;
}

interface Data {
  problem?: string;
  /** A room that the teacher has open. */
  room?: Pick<Room, "code" | "labels">;
}

const WITH_AXES = { rules: "little", labels: "xy" };
const ONE_SHIP = "/odds?rules=custom&size=10&ships=5";

const SECTIONS: Record<"coordinates" | "probability" | "more", Step[]> = {
  coordinates: [
    {
      text: "teachers.coordinates.first",
      button: "teachers.board",
      url: "/games",
      fields: WITH_AXES,
    },
    {
      text: "teachers.coordinates.second",
      button: "teachers.open",
      url: "/rooms",
      fields: WITH_AXES,
    },
    {
      text: "teachers.coordinates.third",
      button: "room.view.fleet",
      url: "/rooms?view=fleet",
    },
    {
      text: "teachers.coordinates.fourth",
      button: "room.view.overall",
      url: "/rooms?view=overall",
    },
  ],
  probability: [
    {
      text: "teachers.probability.first",
      button: "teachers.open",
      url: "/rooms",
      fields: { rules: "classic" },
    },
    { text: "teachers.probability.second", button: "odds.show", url: ONE_SHIP },
    {
      text: "teachers.probability.third",
      button: "odds.show",
      url: `${ONE_SHIP}&miss=E5`,
    },
    { text: "teachers.probability.fourth", button: "odds.show", url: "/odds" },
    {
      text: "teachers.probability.fifth",
      button: "room.back",
      url: "/rooms?view=round",
    },
  ],
  more: [
    {
      text: "teachers.more.hide",
      button: "placing.headline",
      url: "/games",
      fields: { opponent: "challengers" },
    },
    {
      text: "teachers.more.print",
      button: "solitaire.title",
      url: "/solitaire?level=easy",
    },
  ],
};

/** Two lessons for a class. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { player, services: { store } } = ctx.state;
    const code = rememberedRoom(ctx.state);
    const room = code ? await ifReadable(findRoom(store, code)) : null;
    ctx.state.description = ctx.state.t("teachers.intro");
    return page(
      ctx,
      ctx.state.t("teachers.title"),
      {
        problem: readFormError(ctx)?.problem,
        room: room?.host === player && !room.isFinished ? room : undefined,
      },
    );
  },
});

/** Each lesson's steps, each with a button to the screen that it is about. */
export default function Teachers(
  { data: { problem, room }, state: { t } }: PageProps<Data>,
): JSX.Element {
  return (
    <TextPage heading={t("teachers.title")}>
      <Problem>{problem}</Problem>
      <p>{t("teachers.intro")}</p>
      {(["coordinates", "probability", "more"] as const).map((name) => (
        <section id={name} class="card grid grid-cols-1 gap-2 p-3">
          <Heading>{t(`teachers.${name}`)}</Heading>
          <ol class="grid list-decimal grid-cols-1 gap-3 pl-6 marker:font-bold marker:text-accent">
            {SECTIONS[name].map((step) => (
              <li>
                <p class="mb-1">{t.fill(step.text, {})}</p>
                <StepButton step={step} room={room} />
              </li>
            ))}
          </ol>
        </section>
      ))}
      <Note>{t("room.limits", ROOM_LIMITS)}</Note>
    </TextPage>
  );
}

function StepButton(
  { step: { button, url, fields }, room }: { step: Step; room?: Data["room"] },
): JSX.Element {
  const t = useTranslator();
  if (!fields) {
    return <Link href={url} class="button">{t.fill(button, {})}</Link>;
  }
  // A second room would leave the class behind in the first.
  const hasRoom = url === "/rooms" && room && room.labels === fields.labels;
  return (
    <Form action={url} fields={fields} class="flex flex-wrap gap-2">
      {hasRoom && (
        <Link href={roomPath(room)} class="button primary">
          {t("room.back")} · {room.code}
        </Link>
      )}
      <Submit>{t.fill(hasRoom ? "teachers.another" : button, {})}</Submit>
    </Form>
  );
}
