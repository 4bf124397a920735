import type { JSX } from "preact";
import { CrewFace } from "@/components/faces.tsx";
import {
  Form,
  Icon,
  Link,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import type { Level } from "@/engine/solver/choose_shot.ts";

const BUTTON =
  "button size-full gap-1 px-1.5 text-start text-sm/[1.15] [--face:28px]";

interface QuickStartProps {
  /** The fields of a duel on this board. */
  terms: Record<string, string>;
  level: Level;
  othersWaiting: number;
}

/** The other ways to play, under an empty board. Anyone is offered only while somebody waits. */
export function QuickStart(
  { terms, level, othersWaiting }: QuickStartProps,
): JSX.Element {
  const t = useTranslator();
  return (
    <div class="flex flex-wrap gap-1.5 *:flex-auto max-[359px]:[&_.icon]:hidden">
      <ComputerButton terms={terms} level={level} />
      <div>
        <Link
          href={`/games?${new URLSearchParams({
            with: "friend",
            rules: terms.rules,
          })}`}
          class={BUTTON}
        >
          <Icon name="friend" />
          {t("form.friend")}
        </Link>
      </div>
      {othersWaiting > 0 && (
        <Form action="/games" fields={{ opponent: "anyone" }}>
          <Submit class={BUTTON}>
            <Icon name="globe" />
            <TwoLines
              title={t("quick.anyone")}
              about={t("quick.waiting", { count: othersWaiting })}
            />
          </Submit>
        </Form>
      )}
    </div>
  );
}

/** Starts a duel with the player's next character in one press. */
export function ComputerButton(
  { terms, level }: Omit<QuickStartProps, "othersWaiting">,
): JSX.Element {
  const t = useTranslator();
  return (
    <Form action="/games" fields={{ ...terms, opponent: level }}>
      <Submit class={BUTTON}>
        <CrewFace level={level} />
        <TwoLines title={t("form.computer")} about={t(`level.${level}`)} />
      </Submit>
    </Form>
  );
}

function TwoLines(
  { title, about }: { title: string; about: string },
): JSX.Element {
  return (
    <span>
      {title}{" "}
      <small class="block text-xs/none font-normal text-faint">{about}</small>
    </span>
  );
}
