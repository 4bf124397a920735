import type { ComponentChildren, JSX } from "preact";

interface Props {
  children: ComponentChildren;
}

/** The heading of a part of a page. */
export function Heading({ children }: Props): JSX.Element {
  return <h2 class="text-base/tight font-bold">{children}</h2>;
}

/** A paragraph of lesser importance. */
export function Note({ children }: Props): JSX.Element {
  return <p class="text-sm text-faint">{children}</p>;
}

/** A part of a page under its heading. */
export function Section(
  { heading, id, children }: Props & { heading: string; id?: string },
): JSX.Element {
  return (
    <section id={id} class="mt-2 flex min-w-0 flex-col gap-2">
      <Heading>{heading}</Heading>
      {children}
    </section>
  );
}

/** Buttons and links side by side. */
export function Row({ children }: Props): JSX.Element {
  return <div class="flex flex-wrap items-center gap-2">{children}</div>;
}

/** Why a page's form was refused, if it was. */
export function Problem({ children }: Props): JSX.Element | null {
  return children
    ? (
      <p id="problem" role="status" class="font-semibold text-accent">
        {children}
      </p>
    )
    : null;
}
