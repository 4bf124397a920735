import { statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { LineProcess } from "@/scripts/arena/line_process.ts";

const LOADING_SECONDS = 20;
const ANSWER_SECONDS = 5;
const MEMORY_MB = 512;

/** All that a bot is told. Without `shots`, it is asked to hide a fleet. */
export interface Question {
  rules: Rules;
  shots?: Shot[];
  /** Numbers the game, and seeds a file's `random`. */
  game: number;
}

/** What a file's process sends back, as a line of JSON. On loading, it answers whether it can hide. */
export type Reply = { answer: string } | { problem: string };

/** Somebody's bot. Both methods return unchecked text, and throw if the bot fails. */
export interface Bot {
  name: string;
  /** Gives a cell. */
  aim(question: Question): Promise<string>;
  /** Gives the ships, such as "A1-A5 C1-F1 …". */
  hide?(question: Question): Promise<string>;
}

/** Runs a JavaScript or TypeScript file in a process that has no permissions and limited memory. */
export async function loadBot(name: string, folder: string): Promise<Bot> {
  const file = resolve(folder, name);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`there is no file ${file}.`);
  }
  if (!/\.[cm]?[jt]sx?$/.test(name)) {
    throw new Error(
      `${name} is not a JavaScript or TypeScript file. For another language, use --run.`,
    );
  }
  // Without permissions, only static imports can be loaded, so generate one.
  const entry = `
    import { serve } from ${
    JSON.stringify(import.meta.resolve("./bot_process.ts"))
  };
    import * as file from ${JSON.stringify(pathToFileURL(file))};
    serve(file.default, Reflect.get(file, "hide"));`;
  const process = new LineProcess(
    [
      Deno.execPath(),
      "run",
      "--no-prompt",
      `--config=${fileURLToPath(import.meta.resolve("@/deno.json"))}`,
      `--v8-flags=--max-old-space-size=${MEMORY_MB}`,
      `data:text/javascript,${encodeURIComponent(entry)}`,
    ],
    folder,
    `Its process ended: it crashed, or used more than ${MEMORY_MB} MB of memory.`,
  );
  const ask = async (question?: Question): Promise<string> => {
    const reply: Reply = JSON.parse(
      await process.ask(question, question ? ANSWER_SECONDS : LOADING_SECONDS),
    );
    if ("problem" in reply) throw new Error(reply.problem);
    return reply.answer;
  };
  const canHide = await ask().catch((error: Error) => {
    throw new Error(`${file} does not load. ${error.message}`);
  });
  return { name, aim: ask, hide: canHide ? ask : undefined };
}

/** Runs a program in any language, with the user's own permissions. */
export function programBot(command: string, folder: string): Bot {
  return { name: command, aim: startProgram(command, folder) };
}

/** Starts a command, and gives the function that asks it a question. */
export function startProgram(command: string, folder: string): Bot["aim"] {
  // There is no shell, but quotes keep the words of one argument together.
  const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((
    [word, double, single],
  ) => double ?? single ?? word);
  let process: LineProcess;
  try {
    process = new LineProcess(
      words,
      folder,
      "Its process ended. It must answer every line that it reads, and keep running.",
    );
  } catch (error) {
    throw new Error(`"${command}" cannot be started (${error}).`);
  }
  let hasAnswered = false;
  return async ({ rules, shots }) => {
    const answer = await process.ask(
      { rules, shots },
      hasAnswered ? ANSWER_SECONDS : LOADING_SECONDS,
    );
    hasAnswered = true;
    return answer;
  };
}
