import type { ComponentChildren, JSX } from "preact";

interface LinkProps {
  href: string;
  children: ComponentChildren;
  class?: string;
  id?: string;
  current?: boolean;
}

/**
 * A link within the site. It always sets `aria-current`, because Fresh would
 * otherwise mark every link to a parent path, "/" included, as current.
 */
export function Link({ current, ...props }: LinkProps): JSX.Element {
  return <a {...props} aria-current={current ? "page" : "false"} />;
}
