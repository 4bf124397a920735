// Runs in the bot's worker, and is loaded before the bot.

import { type Random, seededRandom } from "@/engine/random.ts";
import type { Question, Reply } from "@/scripts/arena/bot.ts";

// What a bot prints must not get into the report, which may be JSON.
console.log = console.info = console.debug = console.error;

/** Answers the arena's questions with a file's default export. */
export function serve(bot: unknown): void {
  if (typeof bot !== "function") {
    return reply({
      problem:
        "Its default export must be a function: ({ rules, shots, random }) => cell.",
    });
  }
  let random: Random;
  self.onmessage = async (
    { data: { rules, shots, game } }: MessageEvent<Question>,
  ) => {
    if (shots.length === 0) random = seededRandom(`arena bot ${game}`);
    try {
      const cell: unknown = await bot({ rules, shots, random });
      reply(
        typeof cell === "string" ? { cell } : {
          problem: `It returned ${
            Deno.inspect(cell)
          }, and not a cell such as "B7".`,
        },
      );
    } catch (error) {
      const advice = error instanceof Deno.errors.NotCapable
        ? "A bot gets no permissions, whatever Deno advises. "
        : "";
      reply({ problem: `${advice}It threw ${describe(error)}` });
    }
  };
  reply({ cell: "" });
}

function reply(message: Reply): void {
  self.postMessage(message);
}

/** An error with the lines of its stack that are the bot's own. */
function describe(error: unknown): string {
  const text = error instanceof Error
    ? error.stack ?? String(error)
    : Deno.inspect(error);
  return text.split("\n").filter((line) =>
    !line.includes(import.meta.url) && !line.includes("(ext:")
  ).join("\n");
}
