import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { ROOT } from "../support/server.ts";

const MAY_IMPORT = {
  engine: [],
  messages: [],
  server: [
    "engine",
    "messages",
    "browser",
    "node",
    "cookie",
    "@resvg",
    "valibot",
    "preact",
  ],
  browser: ["@preact", "morphdom", "@noble"],
  islands: ["browser", "preact", "@preact"],
  components: [
    "browser",
    "messages",
    "islands",
    "server",
    "engine",
    "preact",
    "uqr",
  ],
  routes: [
    "browser",
    "components",
    "server",
    "engine",
    "preact",
    "preact-render-to-string",
    "valibot",
    "messages",
    "islands",
  ],
};

for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
  Deno.test(`imports in ${folder}/ point one way`, () => {
    const files = readdirSync(join(ROOT, folder), { recursive: true })
      .filter((file) => /\.tsx?$/.test(file));
    assert.ok(files.length > 0);
    for (const file of files) {
      const source = readFileSync(join(ROOT, folder, file), "utf8");
      for (const [, specifier] of source.matchAll(/ from "([^"]+)";/g)) {
        const path = specifier.startsWith(".")
          ? posix.join(folder, file, "..", specifier)
          : specifier;
        const [top] = path.split(/[/:]/);
        assert.ok(
          top === folder || allowed.includes(top),
          `${folder}/${file} imports ${specifier}`,
        );
      }
    }
  });
}
