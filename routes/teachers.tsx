import type { JSX } from "preact";
import {
  Form,
  Heading,
  Link,
  Note,
  Submit,
  TextPage,
} from "@/components/ui/mod.ts";
import { ROOM_LIMITS } from "@/features/rooms/mod.ts";
import { staticPage } from "@/handlers/respond.ts";
import type { PageProps } from "@/server/http/context.ts";

const LESSONS = [
  { name: "coordinates", rules: "little" },
  { name: "probability", rules: "classic" },
] as const;
const STEPS = ["first", "second", "third", "fourth"] as const;

/** Two lessons for a class. */
export const handler = staticPage("teachers.title", "teachers.intro");

/** Each lesson in four steps, with the button that opens its room. */
export default function Teachers({ state: { t } }: PageProps): JSX.Element {
  return (
    <TextPage heading={t("teachers.title")}>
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
            <Submit class="button primary">
              {t("teachers.open")}
            </Submit>
            <Link href={`/?rules=${rules}`} class="button">
              {t("teachers.board")}
            </Link>
          </Form>
        </section>
      ))}
      <Note>{t("room.limits", ROOM_LIMITS)}</Note>
    </TextPage>
  );
}
