import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { withDeadline } from "@/server/deadline.ts";

/** A process that answers each line of its input with one line of output. It is ended when this one exits. */
export class LineProcess {
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #lines: AsyncIterator<string>;
  readonly #whyItEnded: string;

  constructor([program, ...args]: string[], cwd: string, whyItEnded: string) {
    const process = new Deno.Command(program, {
      args,
      cwd,
      stdin: "piped",
      stdout: "piped",
      stderr: "inherit",
    }).spawn();
    this.#whyItEnded = whyItEnded;
    this.#input = process.stdin.getWriter();
    this.#lines = createInterface({ input: Readable.from(process.stdout) })
      [Symbol.asyncIterator]();
    addEventListener("unload", () => {
      try {
        process.kill("SIGKILL");
      } catch {
        // It has ended already.
      }
    });
  }

  /** Sends a question as JSON, if there is one, and reads a line. Throws if the process ends or hangs. */
  async ask(question: object | undefined, seconds: number): Promise<string> {
    // A process that has died is noticed when its answer fails to come.
    if (question) {
      this.#input.write(
        new TextEncoder().encode(`${JSON.stringify(question)}\n`),
      ).catch(() => {});
    }
    const { done, value } = await withDeadline(
      this.#lines.next(),
      seconds * 1000,
      () => new Error(`It gave no answer in ${seconds} s.`),
    );
    if (done) throw new Error(this.#whyItEnded);
    return value;
  }
}
