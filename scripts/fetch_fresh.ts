// Downloads Fresh, if it is not in Deno's cache yet, and says so meanwhile.

import { ROOT } from "@/standalone/files.ts";

// A registry that takes the connection and never answers must not stop the start.
const FIRST_ANSWER_MS = 20_000;
// Once it has answered, only a download that has stalled is given up.
const STALL_MS = 5 * 60_000;
const QUIET_MS = 1000;
const UNREACHABLE = /Import 'https:\/\/jsr\.io\/[^']*' failed(?!: 404)/;

/** Why Fresh cannot be loaded. */
export interface Failure {
  reason: string;
  isUnreachable: boolean;
}

/** Runs `deno` with these arguments. It prints a line for each download that it begins. */
export async function fetchFresh(
  args = ["cache", "main.ts", "dev.ts"],
  firstAnswerMs = FIRST_ANSWER_MS,
): Promise<Failure | undefined> {
  const stop = new AbortController();
  const child = new Deno.Command(Deno.execPath(), {
    args,
    cwd: ROOT,
    env: { NO_COLOR: "1", RUST_BACKTRACE: "0" },
    stderr: "piped",
    signal: stop.signal,
  }).spawn();
  const notice = setTimeout(
    () => console.log("Downloading Fresh from JSR…"),
    QUIET_MS,
  );
  let deadline = setTimeout(() => stop.abort(), firstAnswerMs);
  let printed = "";
  for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
    printed += text;
    // Deno asks for a package's meta.json first, and for more only once that has come.
    if (!printed.split("\n").some(isPastFirstAnswer)) continue;
    clearTimeout(deadline);
    deadline = setTimeout(() => stop.abort(), STALL_MS);
  }
  clearTimeout(notice);
  clearTimeout(deadline);
  if ((await child.status).success) return undefined;
  return stop.signal.aborted
    ? { reason: "the registry did not answer in time", isUnreachable: true }
    : {
      reason: printed.replace(/^.*?error: /s, "") || "no reason given",
      isUnreachable: UNREACHABLE.test(printed),
    };
}

function isPastFirstAnswer(line: string): boolean {
  return /^Download .*\/@(fresh|std)\/.*\d\.\d/.test(line);
}
