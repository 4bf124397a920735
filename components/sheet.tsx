import type { ComponentChildren, JSX } from "preact";
import { Link } from "./link.tsx";

interface SheetProps {
  heading: string;
  children: ComponentChildren;
}

/** A page that is mostly text: one heading over a narrow column. */
export function Sheet({ heading, children }: SheetProps): JSX.Element {
  return (
    <div class="sheet">
      <h1>{heading}</h1>
      {children}
    </div>
  );
}

interface ConfirmProps extends SheetProps {
  action: string;
  confirm: string;
  back: string;
  cancel: string;
}

/** A page that asks before something that cannot be undone. */
export function Confirm(props: ConfirmProps): JSX.Element {
  return (
    <Sheet heading={props.heading}>
      <p>{props.children}</p>
      <form method="post" action={props.action} class="row">
        <button type="submit" class="button solid">{props.confirm}</button>
        <Link href={props.back} class="button">{props.cancel}</Link>
      </form>
    </Sheet>
  );
}
