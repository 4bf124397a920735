import type { JSX } from "preact";
import { Legend } from "../components/board/legend.tsx";
import { Link } from "../components/link.tsx";
import { Sheet } from "../components/sheet.tsx";
import { RULES_SUMMARIES } from "../components/words.ts";
import { RULES, RULES_IDS } from "../engine/rules.ts";
import { methods } from "../server/http/context.ts";
import { page } from "./(_shared)/page.ts";

/** How to play. */
export const handler = methods<null>({
  GET: (ctx) => page(ctx, "How to play", null),
});

/** The rules in brief. */
export default function Help(): JSX.Element {
  return (
    <Sheet heading="How to play">
      <p>
        A fleet is hidden on the board, each ship lying straight across or down.
        Fire by pressing a cell, or by typing its row letter and column number,
        such as B7. Hit every cell of a ship to sink it, and sink them all in as
        few guesses as you can.
      </p>
      {RULES_IDS.map((id) => (
        <section class="stack gap-1">
          <h2 class="heading">{RULES[id].name}</h2>
          <p>{RULES_SUMMARIES[id]}</p>
          <Legend rules={id} />
        </section>
      ))}
      <section class="stack gap-1">
        <h2 class="heading">Hints and reviews</h2>
        <p>
          A hint shows each cell's chance of a hit, from your answers so far and
          never from the fleet itself. It marks the game as assisted. When any
          game ends, its review weighs every shot that you fired.
        </p>
      </section>
      <section class="stack gap-1">
        <h2 class="heading">By keyboard</h2>
        <p>
          Tab to the board, move with the arrow keys, and fire with Enter or
          Space. Without JavaScript, Tab goes from cell to cell, and typing is
          quicker.
        </p>
      </section>
      <p>
        <Link href="/" class="button solid">Go to the board</Link>
      </p>
    </Sheet>
  );
}
