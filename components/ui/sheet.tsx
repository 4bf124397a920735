import type { ComponentChildren, JSX } from "preact";
import { Form } from "./form.tsx";
import { Link } from "./link.tsx";

interface SheetProps {
  heading: string;
  children: ComponentChildren;
}

/** A page that is mostly text: one heading over a narrow column. */
export function Sheet({ heading, children }: SheetProps): JSX.Element {
  return (
    <div class="mx-auto flex max-w-xl flex-col gap-3 wide:pt-4">
      <h1 class="text-headline/tight font-bold tracking-tight sm:text-title/tight">
        {heading}
      </h1>
      {children}
    </div>
  );
}

interface ConfirmProps extends SheetProps {
  action: string;
  fields?: Record<string, string | undefined>;
  confirm: string;
  back: string;
  cancel: string;
}

/** A page that asks before something that cannot be undone. */
export function Confirm(props: ConfirmProps): JSX.Element {
  return (
    <Sheet heading={props.heading}>
      <p>{props.children}</p>
      <Form
        action={props.action}
        fields={props.fields}
        class="flex flex-wrap gap-2"
      >
        <button type="submit" class="button primary">{props.confirm}</button>
        <Link href={props.back} class="button">{props.cancel}</Link>
      </Form>
    </Sheet>
  );
}
