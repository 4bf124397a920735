import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { newPageKey } from "@/server/http/idempotency_key.ts";

/**
 * Overrides the idempotency key of the forms below it. Updates use just the
 * prefix, so that unchanged forms stay identical; script completes it on
 * submit.
 */
export const PageKey = createContext<string | undefined>(undefined);

export interface FormProps {
  action: string;
  children?: ComponentChildren;
  /** Hidden fields; those without a value are left out. */
  fields?: Record<string, string | number | undefined>;
  /** Whether script may send it and update the game without a page load. */
  updates?: boolean;
  id?: string;
  class?: string;
}

/** A form that posts, with an idempotency key so that a repeat does no harm. */
export function Form(
  { fields, updates, children, ...props }: FormProps,
): JSX.Element {
  const sharedKey = useContext(PageKey);
  const key = sharedKey ?? newPageKey();
  return (
    <form method="post" {...props} data-update={updates ? "" : undefined}>
      {Object.entries({ key, ...fields }).map(([name, value]) =>
        value !== undefined && <input type="hidden" name={name} value={value} />
      )}
      {children}
    </form>
  );
}

/** A button that submits its form, with a `name` and `value` if it has them. */
export function Submit(
  props: Omit<JSX.ButtonHTMLAttributes, "type">,
): JSX.Element {
  return <button type="submit" class="button" {...props} />;
}

/**
 * The button that Enter in a field presses, if it is the form's first. It is not
 * `hidden`, because Safari before 16.4 would then press the next one.
 */
export function DefaultButton(
  props: Omit<JSX.ButtonHTMLAttributes, "type">,
): JSX.Element {
  return (
    <button
      type="submit"
      class="sr-only"
      tabindex={-1}
      aria-hidden="true"
      {...props}
    />
  );
}
