import type { ComponentChildren, JSX } from "preact";
import { newPageKey } from "../../server/http/request_key.ts";

interface FormProps {
  action: string;
  children?: ComponentChildren;
  /** Hidden fields; those without a value are left out. */
  fields?: Record<string, string | number | undefined>;
  /** Whether script may send it and update the game without a page load. */
  updates?: boolean;
  id?: string;
  class?: string;
}

/** A form that posts. It carries a `key`, so sending it twice does no harm. */
export function Form(
  { fields, updates, children, ...props }: FormProps,
): JSX.Element {
  return (
    <form method="post" {...props} data-update={updates ? "" : undefined}>
      {Object.entries({ key: newPageKey(), ...fields }).map(([name, value]) =>
        value !== undefined && <input type="hidden" name={name} value={value} />
      )}
      {children}
    </form>
  );
}
