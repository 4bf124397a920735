import type { JSX } from "preact";
import { Form } from "../components/ui/form.tsx";
import { Link } from "../components/ui/link.tsx";
import { Sheet } from "../components/ui/sheet.tsx";
import { Heading, Note } from "../components/ui/text.tsx";
import {
  MAX_PLAYERS,
  MAX_ROUNDS,
  ROOM_DAYS,
} from "../features/rooms/storage.ts";
import { page } from "../handlers/page.ts";
import { methods, type PageProps } from "../server/http/context.ts";

const LESSONS = [
  { name: "coordinates", rules: "little" },
  { name: "probability", rules: "classic" },
] as const;
const STEPS = ["first", "second", "third", "fourth"] as const;

/** Two lessons for a class. */
export const handler = methods<null>({
  GET(ctx) {
    ctx.state.description = ctx.state.t("teachers.intro");
    return page(ctx, ctx.state.t("teachers.title"), null);
  },
});

/** Each lesson in four steps, with the button that opens its room. */
export default function Teachers({ state: { t } }: PageProps): JSX.Element {
  return (
    <Sheet heading={t("teachers.title")}>
      <p>{t("teachers.intro")}</p>
      {LESSONS.map(({ name, rules }) => (
        <section class="card grid grid-cols-1 gap-2 p-3">
          <Heading>{t(`teachers.${name}`)}</Heading>
          <ol class="grid list-decimal grid-cols-1 gap-1.5 pl-6 marker:font-bold marker:text-accent">
            {STEPS.map((step) => <li>{t(`teachers.${name}.${step}`)}</li>)}
          </ol>
          <Form
            action="/rooms"
            fields={{ rules }}
            class="flex flex-wrap gap-2 *:grow"
          >
            <button type="submit" class="button primary">
              {t("teachers.open")}
            </button>
            <Link href={`/?rules=${rules}`} class="button">
              {t("teachers.board")}
            </Link>
          </Form>
        </section>
      ))}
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
