import type { JSX } from "preact";
import { CrewFace } from "../../components/faces.tsx";
import { Form } from "../../components/ui/form.tsx";
import { Icon } from "../../components/ui/icon.tsx";
import { useWords } from "../../components/ui/words.ts";
import type { Level } from "../../engine/solver/choose_shot.ts";

interface DoorsProps {
  /** The fields of a duel on this board. */
  terms: Record<string, string>;
  level: Level;
  /** Undefined where strangers are not offered. */
  othersWaiting?: number;
}

/** Duels in one press. */
export function Doors(
  { terms, level, othersWaiting }: DoorsProps,
): JSX.Element {
  const t = useWords();
  const door = (
    fields: Record<string, string>,
    picture: JSX.Element,
    name: string,
    about?: string,
  ): JSX.Element => (
    <Form action="/games" fields={fields}>
      <button
        type="submit"
        class="button size-full gap-1 px-1.5 text-start text-sm/[1.15] [--face:28px]"
      >
        {picture}
        <span>
          {name}{" "}
          {about && (
            <small class="block text-xs/none font-normal text-faint">
              {about}
            </small>
          )}
        </span>
      </button>
    </Form>
  );
  return (
    <div class="flex flex-wrap gap-1.5 *:flex-auto max-[359px]:[&_.icon]:hidden">
      {door(
        { ...terms, opponent: level },
        <CrewFace level={level} />,
        t("quick.computer"),
        t(`level.${level}`),
      )}
      {door(
        { ...terms, opponent: "friend" },
        <Icon name="friend" />,
        t("quick.friend"),
      )}
      {othersWaiting !== undefined &&
        door(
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
