import type { JSX } from "preact";
import { gameUrl, type Screen } from "../../../components/game/screen.ts";
import { Confirm } from "../../../components/sheet.tsx";
import { resign } from "../../../server/games/moves.ts";
import { isFinished } from "../../../server/games/view.ts";
import {
  methods,
  type PageProps,
  seeOther,
} from "../../../server/http/context.ts";
import { play, routeView } from "../../(_shared)/game_answer.tsx";
import { page } from "../../(_shared)/page.ts";

type Data = Pick<Screen, "view" | "refresh">;

/** Asks first, and then gives up. */
export const handler = methods<Data>({
  async GET(ctx) {
    const refresh = ctx.url.searchParams.has("refresh");
    const data = { view: await routeView(ctx), refresh };
    if (isFinished(data.view)) return seeOther(gameUrl(data));
    return page(ctx, `${wordsFor(data).verb}?`, data);
  },
  POST: (ctx) => play(ctx, () => resign(ctx.state, ctx.params.id)),
});

/** The confirmation. */
export default function Resign({ data }: PageProps<Data>): JSX.Element {
  const { verb, outcome } = wordsFor(data);
  return (
    <Confirm
      heading={`${verb}?`}
      action={gameUrl(data, "/resign")}
      confirm={`Yes, ${verb.toLowerCase()}`}
      back={gameUrl(data)}
      cancel="Keep playing"
    >
      {outcome}
    </Confirm>
  );
}

function wordsFor({ view }: Data): { verb: string; outcome: string } {
  if (!view.opponent) {
    const daily = view.daily ? " This board has no second attempt." : "";
    return {
      verb: "Give up",
      outcome: `The game ends and you see where the fleet was.${daily}`,
    };
  }
  return view.invite
    ? { verb: "Cancel the game", outcome: "The invitation will stop working." }
    : { verb: "Resign", outcome: "You lose, and both fleets are shown." };
}
