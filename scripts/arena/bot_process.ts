// Runs in the bot's process, and is loaded before the bot.

import { Console } from "node:console";
import process from "node:process";
import { createInterface } from "node:readline";
import { type Random, seededRandom } from "@/engine/random.ts";
import type { Question, Reply } from "@/scripts/arena/bot.ts";

// Standard output carries the answers, so all that a bot prints goes to
// standard error.
globalThis.console = new Console(process.stderr) as typeof console;

/** Answers the arena's questions with a file's default export, and its `hide` if it has one. */
export async function serve(
  bot: unknown,
  hide?: (given: object) => unknown,
): Promise<void> {
  if (typeof bot !== "function") {
    return reply({
      problem:
        "Its default export must be a function: ({ rules, shots, random }) => cell.",
    });
  }
  reply({ answer: hide ? "hides" : "" });
  let random: Random | undefined;
  for await (const line of createInterface({ input: process.stdin })) {
    const { rules, shots, game }: Question = JSON.parse(line);
    if (!shots?.length) {
      random = seededRandom(`arena ${shots ? "bot" : "hider"} ${game}`);
    }
    try {
      reply(
        shots
          ? cellReply(await bot({ rules, shots, random }))
          : fleetReply(await hide!({ rules, random })),
      );
    } catch (error) {
      const advice = error instanceof Deno.errors.NotCapable
        ? "A bot gets no permissions, whatever Deno advises. "
        : "";
      reply({ problem: `${advice}It threw ${describe(error)}` });
    }
  }
}

function cellReply(cell: unknown): Reply {
  return typeof cell === "string" ? { answer: cell } : {
    problem: `It returned ${Deno.inspect(cell)}, and not a cell such as "B7".`,
  };
}

function fleetReply(ships: unknown): Reply {
  return Array.isArray(ships) ? { answer: ships.join(" ") } : {
    problem: `It returned ${
      Deno.inspect(ships)
    }, and not a list such as ["A1-A5", …].`,
  };
}

function reply(message: Reply): void {
  process.stdout.write(`${JSON.stringify(message)}\n`);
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
