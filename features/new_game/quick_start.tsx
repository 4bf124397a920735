import type { JSX } from "preact";
import { CrewFace } from "@/components/faces.tsx";
import { Form, Icon, Submit, useTranslator } from "@/components/ui/mod.ts";
import type { Level } from "@/engine/solver/choose_shot.ts";

interface QuickStartProps {
  /** The fields of a duel on this board. */
  terms: Record<string, string>;
  level: Level;
  /** How many strangers are waiting; undefined hides the "Anyone" button. */
  othersWaiting?: number;
}

/** Buttons that each start a duel in one press. */
export function QuickStart(
  { terms, level, othersWaiting }: QuickStartProps,
): JSX.Element {
  const t = useTranslator();
  const button = (
    fields: Record<string, string>,
    picture: JSX.Element,
    name: string,
    about?: string,
  ): JSX.Element => (
    <Form action="/games" fields={fields}>
      <Submit class="button size-full gap-1 px-1.5 text-start text-sm/[1.15] [--face:28px]">
        {picture}
        <span>
          {name}{" "}
          {about && (
            <small class="block text-xs/none font-normal text-faint">
              {about}
            </small>
          )}
        </span>
      </Submit>
    </Form>
  );
  return (
    <div class="flex flex-wrap gap-1.5 *:flex-auto max-[359px]:[&_.icon]:hidden">
      {button(
        { ...terms, opponent: level },
        <CrewFace level={level} />,
        t("quick.computer"),
        t(`level.${level}`),
      )}
      {button(
        { ...terms, opponent: "friend" },
        <Icon name="friend" />,
        t("quick.friend"),
      )}
      {othersWaiting !== undefined &&
        button(
          { opponent: "anyone" },
          <Icon name="globe" />,
          t("quick.anyone"),
          othersWaiting
            ? t("quick.waiting", { count: othersWaiting })
            : undefined,
        )}
    </div>
  );
}
