import type { ComponentChildren, JSX } from "preact";
import { Form, Submit } from "@/components/ui/form.tsx";
import { Link } from "@/components/ui/link.tsx";

interface TextPageProps {
  heading: string;
  /** Whether it has columns or tiles, which use a wide window. */
  isWide?: boolean;
  children: ComponentChildren;
}

/** A page that is mostly text: one heading over a narrow column. */
export function TextPage(
  { heading, isWide, children }: TextPageProps,
): JSX.Element {
  return (
    <div
      class={`mx-auto flex max-w-xl flex-col gap-3 wide:pt-4${
        isWide ? " wide:max-w-6xl" : ""
      }`}
    >
      <h1 class="text-headline/tight font-bold tracking-tight sm:text-title/tight">
        {heading}
      </h1>
      {children}
    </div>
  );
}

interface ConfirmProps extends TextPageProps {
  action: string;
  fields?: Record<string, string | undefined>;
  confirm: string;
  back: string;
  cancel: string;
}

/** A page that asks before something that cannot be undone. */
export function Confirm(props: ConfirmProps): JSX.Element {
  return (
    <TextPage heading={props.heading}>
      <p>{props.children}</p>
      <Form
        action={props.action}
        fields={props.fields}
        class="flex flex-wrap gap-2"
      >
        <Submit class="button primary">{props.confirm}</Submit>
        <Link href={props.back} class="button">{props.cancel}</Link>
      </Form>
    </TextPage>
  );
}
