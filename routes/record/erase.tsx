import type { JSX } from "preact";
import { Confirm } from "../../components/sheet.tsx";
import { eraseVisitor } from "../../server/history/erase.ts";
import { methods, seeOther, wantsJson } from "../../server/http/context.ts";
import { replaceSession } from "../../server/http/session.ts";
import { page } from "../(_shared)/page.ts";

/** Asks first, and then erases all that is stored of the visitor. */
export const handler = methods<null>({
  GET: (ctx) => page(ctx, "Erase your data?", null),
  async POST({ req, state }) {
    await eraseVisitor(state);
    replaceSession(state);
    return wantsJson(req)
      ? Response.json({ erased: true })
      : seeOther("/record?erased");
  },
});

/** The confirmation. */
export default function Erase(): JSX.Element {
  return (
    <Confirm
      heading="Erase your data?"
      action="/record/erase"
      confirm="Yes, erase everything"
      back="/record"
      cancel="Keep my data"
    >
      Your games, totals and streak are deleted for good. A friend keeps their
      side of a game with you, and you resign any that is unfinished.
    </Confirm>
  );
}
