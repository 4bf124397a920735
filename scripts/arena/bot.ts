import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { withDeadline } from "@/server/deadline.ts";

const LOADING_SECONDS = 20;
const SHOT_SECONDS = 5;
const MEMORY_MB = 512;

/** All that a bot is told before a shot. */
export interface Question {
  rules: Rules;
  shots: Shot[];
  /** Numbers the game, and seeds the bot's `random`. */
  game: number;
}

/**
 * What its process sends back, as a line of JSON. On loading, the cell is
 * empty.
 */
export type Reply = { cell: string } | { problem: string };

/**
 * Somebody's bot, in a process of its own that has no permissions and limited
 * memory.
 */
export class Bot {
  readonly #process: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #lines: AsyncIterator<string>;

  private constructor(file: string) {
    // Without permissions, only static imports can be loaded, so generate one.
    const entry = `
      import { serve } from ${
      JSON.stringify(import.meta.resolve("./bot_process.ts"))
    };
      import * as file from ${JSON.stringify(pathToFileURL(file))};
      serve(file.default);`;
    this.#process = new Deno.Command(Deno.execPath(), {
      args: [
        "run",
        "--no-prompt",
        `--config=${fileURLToPath(import.meta.resolve("@/deno.json"))}`,
        `--v8-flags=--max-old-space-size=${MEMORY_MB}`,
        `data:text/javascript,${encodeURIComponent(entry)}`,
      ],
      stdin: "piped",
      stdout: "piped",
      stderr: "inherit",
    }).spawn();
    this.#input = this.#process.stdin.getWriter();
    const input = Readable.from(this.#process.stdout);
    this.#lines = createInterface({ input })[Symbol.asyncIterator]();
  }

  /** Throws, with the reason, unless the file loads and exports a function. */
  static async load(file: string): Promise<Bot> {
    const bot = new Bot(file);
    await bot.#reply(LOADING_SECONDS).catch((error: Error) => {
      bot[Symbol.dispose]();
      throw new Error(`${file} does not load. ${error.message}`);
    });
    return bot;
  }

  /** The bot's next cell, as it wrote it. Throws if the bot does, or hangs. */
  aim(question: Question): Promise<string> {
    // A bot that has died is noticed when its answer fails to come.
    this.#input.write(new TextEncoder().encode(`${JSON.stringify(question)}\n`))
      .catch(() => {});
    return this.#reply(SHOT_SECONDS);
  }

  [Symbol.dispose](): void {
    try {
      this.#process.kill("SIGKILL");
    } catch {
      // It has ended already.
    }
  }

  async #reply(seconds: number): Promise<string> {
    const { done, value } = await withDeadline(
      this.#lines.next(),
      seconds * 1000,
      () => new Error(`It gave no answer in ${seconds} s.`),
    );
    if (done) {
      throw new Error(
        `Its process ended: it crashed, or used more than ${MEMORY_MB} MB of memory.`,
      );
    }
    const reply: Reply = JSON.parse(value);
    if ("problem" in reply) throw new Error(reply.problem);
    return reply.cell;
  }
}
