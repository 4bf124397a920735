import type { ComponentChildren, JSX } from "preact";

interface LinkProps extends JSX.HTMLAttributes<HTMLAnchorElement> {
  href: string;
  children: ComponentChildren;
  class?: string;
  current?: boolean;
}

/**
 * A link within the site. It always sets `aria-current`, because Fresh would
 * otherwise mark every link to a parent path, "/" included, as current.
 */
export function Link({ current, ...props }: LinkProps): JSX.Element {
  return <a {...props} aria-current={current ? "page" : "false"} />;
}

/** A plain link with a touch target as large as a button's. */
export function QuietLink(props: LinkProps): JSX.Element {
  return (
    <Link {...props} class="inline-flex min-h-11 items-center gap-1 px-1" />
  );
}
