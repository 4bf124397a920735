import { allGames, listedJson } from "@/server/games/listing.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";

/**
 * All the player's data as JSON, streamed so that its size costs no memory.
 * Games are player views, so an unfinished one keeps its fleet hidden.
 */
export async function exportData(
  context: RequestContext,
): Promise<ReadableStream<Uint8Array>> {
  const { name = null } = await namedSeat(context);
  const head = { name };
  for (const { player } of context.services.features) {
    Object.assign(head, await player?.export?.(context));
  }
  const encoder = new TextEncoder();
  const games = allGames(context);
  let separator = "";
  return new ReadableStream({
    start(controller): void {
      controller.enqueue(
        encoder.encode(`${JSON.stringify(head).slice(0, -1)},"games":[`),
      );
    },
    async pull(controller): Promise<void> {
      const next = await orRefusal(games.next(), ["store_unavailable"]);
      if (next instanceof Refusal) {
        // Leave the brackets open, so that no program mistakes the file for
        // complete.
        const { code, message } = next;
        controller.enqueue(
          encoder.encode(`\n${JSON.stringify({ error: { code, message } })}\n`),
        );
        return controller.close();
      }
      const { value, done } = next;
      const text = done
        ? "\n]}\n"
        : `${separator}\n${JSON.stringify(listedJson(value))}`;
      controller.enqueue(encoder.encode(text));
      separator = ",";
      if (done) controller.close();
    },
  });
}
