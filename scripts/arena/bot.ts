import { pathToFileURL } from "node:url";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { withDeadline } from "@/server/deadline.ts";

const LOADING_SECONDS = 20;
const SHOT_SECONDS = 5;

/** All that a bot is told before a shot. */
export interface Question {
  rules: Rules;
  shots: Shot[];
  /** Numbers the game, and seeds the bot's `random`. */
  game: number;
}

/** What its worker sends back. On loading, the cell is empty. */
export type Reply = { cell: string } | { problem: string };

/** Somebody's bot, in a worker that has no permissions. */
export class Bot {
  readonly #worker: Worker;

  private constructor(file: string) {
    // A worker without permissions can load only static imports, so generate
    // one.
    const entry = `
      import { serve } from ${
      JSON.stringify(import.meta.resolve("./bot_worker.ts"))
    };
      import * as file from ${JSON.stringify(pathToFileURL(file))};
      serve(file.default);`;
    this.#worker = new Worker(
      `data:text/javascript,${encodeURIComponent(entry)}`,
      { type: "module", deno: { permissions: "none" } },
    );
  }

  /** Throws, with the reason, unless the file loads and exports a function. */
  static async load(file: string): Promise<Bot> {
    const bot = new Bot(file);
    await bot.#reply(LOADING_SECONDS).catch((error: Error) => {
      throw new Error(`${file} does not load. ${error.message}`);
    });
    return bot;
  }

  /** The bot's next cell, as it wrote it. Throws if the bot does, or hangs. */
  aim(question: Question): Promise<string> {
    this.#worker.postMessage(question);
    return this.#reply(SHOT_SECONDS);
  }

  [Symbol.dispose](): void {
    this.#worker.terminate();
  }

  #reply(seconds: number): Promise<string> {
    const { promise, resolve, reject } = Promise.withResolvers<string>();
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      "cell" in data ? resolve(data.cell) : reject(new Error(data.problem));
    this.#worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message.split("\n")[0]));
    };
    return withDeadline(
      promise,
      seconds * 1000,
      () => new Error(`It gave no answer in ${seconds} s.`),
    );
  }
}
