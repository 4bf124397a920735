import type { ComponentChildren, JSX } from "preact";
import { Form } from "./form.tsx";
import { Icon } from "./icon.tsx";
import { Link } from "./link.tsx";

interface DoorProps {
  picture?: ComponentChildren;
  title: ComponentChildren;
  about?: ComponentChildren;
}

/**
 * What stands in a link or button of the class `door`: a picture, where it
 * leads, and an arrow.
 */
export function DoorFace({ picture, title, about }: DoorProps): JSX.Element {
  return (
    <>
      {picture}
      <span class="min-w-0 grow">
        <b>{title}</b> {about && <small>{about}</small>}
      </span>
      <Icon name="next" />
    </>
  );
}

/** A door that is a link. */
export function DoorLink(
  { href, ...face }: DoorProps & { href: string },
): JSX.Element {
  return (
    <Link href={href} class="door">
      <DoorFace {...face} />
    </Link>
  );
}

/** A door that starts a game with these fields. */
export function GameDoor(
  { fields, ...face }: DoorProps & {
    fields: Record<string, string | number | undefined>;
  },
): JSX.Element {
  return (
    <Form action="/games" fields={fields}>
      <button type="submit" class="door">
        <DoorFace {...face} />
      </button>
    </Form>
  );
}
