import type { ComponentChildren, JSX } from "preact";
import { Form, type FormProps, Submit } from "@/components/ui/form.tsx";
import { Icon } from "@/components/ui/icon.tsx";
import { Link } from "@/components/ui/link.tsx";

interface MenuItemProps {
  picture?: ComponentChildren;
  title: ComponentChildren;
  about?: ComponentChildren;
}

/** The content of a menu link: a picture, a title and an arrow. */
export function MenuLabel(
  { picture, title, about }: MenuItemProps,
): JSX.Element {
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

/** A full-width link with a picture, a title and an arrow. */
export function MenuLink(
  { href, ...face }: MenuItemProps & { href: string },
): JSX.Element {
  return (
    <Link href={href} class="menu-link">
      <MenuLabel {...face} />
    </Link>
  );
}

/** An item of the More menu that starts a game with these fields. */
export function StartGameItem(
  { fields, children }: Pick<FormProps, "fields" | "children">,
): JSX.Element {
  return (
    <Form action="/games" fields={fields}>
      <Submit class="item">{children}</Submit>
    </Form>
  );
}
