import type { JSX } from "preact";
import { Link } from "../../components/link.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { RULES_SUMMARIES, TURN_SUMMARIES } from "../../components/words.ts";
import { RULES } from "../../engine/rules.ts";
import {
  acceptInvitation,
  type Invitation,
  readInvitation,
} from "../../server/games/invitations.ts";
import { methods, type PageProps } from "../../server/http/context.ts";
import { renewSession } from "../../server/http/session.ts";
import { afterMove } from "../(_shared)/game_answer.tsx";
import { pageOrJson } from "../(_shared)/page.ts";

/** Shows an invitation; only the button takes the seat. */
export const handler = methods<Invitation>({
  async GET(ctx) {
    const invitation = await readInvitation(ctx.state, ctx.params.token);
    ctx.state.description = "A friend challenges you to a game of " +
      `Battleship. ${RULES_SUMMARIES[invitation.rules]} No account needed.`;
    return pageOrJson(ctx, "You are invited to a game", invitation);
  },
  async POST(ctx) {
    const { state, params } = ctx;
    const fromPage = state.form.text("via") === "invitation";
    const game = await acceptInvitation(state, params.token, fromPage);
    renewSession(state);
    return afterMove(ctx, game);
  },
});

/** The terms of the game, and the button. */
export default function Join(
  { data, url }: PageProps<Invitation>,
): JSX.Element {
  const { rules, turns, seat, id } = data;
  if (seat !== "free") {
    return (
      <Sheet
        heading={seat === "host"
          ? "This is your invitation"
          : "You have joined"}
      >
        {seat === "host" && (
          <p>This link is for your friend, who takes the other seat.</p>
        )}
        <p>
          <Link href={`/games/${id}`} class="button solid">Go to the game</Link>
        </p>
      </Sheet>
    );
  }
  return (
    <Sheet heading="A friend challenges you">
      <p>
        You each hide a fleet and take turns to fire. The first to sink the
        other's wins. There is no clock and no account.
      </p>
      <p>
        <b>{RULES[rules].name}.</b> {RULES_SUMMARIES[rules]}{" "}
        {TURN_SUMMARIES[turns]}
      </p>
      <form method="post" action={url.pathname}>
        <input type="hidden" name="via" value="invitation" />
        <button type="submit" class="button solid">Join the game</button>
      </form>
    </Sheet>
  );
}
