// Every regular expression in the source is given to `recheck`, which finds
// those that some text can make take more than linear time.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { check } from "recheck";
import { filesIn, ROOT } from "@/standalone/files.ts";

const FOLDERS =
  "browser components engine features handlers islands messages routes server";

// These read only what the site itself has written, or its admin.
const TRUSTED_FILES = [
  "components/ui/qr_code.tsx",
  "routes/about.tsx",
  "server/http/parts.ts",
];

/** The patterns in a file, found with the linter's parser. */
function patternsIn(file) {
  const patterns = [];
  const create = () => ({
    Literal: ({ regex }) => regex && patterns.push({ file, ...regex }),
  });
  const source = readFileSync(join(ROOT, file), "utf8");
  assert.doesNotMatch(source, /\bRegExp\(/, `${file} builds a pattern`);
  Deno.lint.runPlugin(
    { name: "patterns", rules: { collect: { create } } },
    file,
    source,
  );
  return patterns;
}

Deno.test("every pattern that reads a visitor's text takes linear time", async () => {
  const patterns = FOLDERS.split(" ")
    .flatMap((folder) => filesIn(folder).map((file) => `${folder}/${file}`))
    .filter((file) => /\.tsx?$/.test(file) && !TRUSTED_FILES.includes(file))
    .flatMap(patternsIn);
  assert.ok(patterns.length > 50);
  const slow = [];
  for (const { file, pattern, flags } of patterns) {
    const { status } = await check(pattern, flags, { timeout: null });
    if (status !== "safe") slow.push(`${file}: /${pattern}/ is ${status}`);
  }
  assert.deepEqual(slow, []);
});
