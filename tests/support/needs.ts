import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  return Deno.env.get("PATH").split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

/**
 * `Deno.test` for tests that need something. Without it they are skipped by
 * name, or in CI fail.
 */
export function needs(what, isThere) {
  return (name, body) => {
    if (isThere) return Deno.test(name, body);
    Deno.test(
      `${name} (needs ${what})`,
      { ignore: !Deno.env.get("CI") },
      () => {
        throw new Error(`${what} is missing`);
      },
    );
  };
}
