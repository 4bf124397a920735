import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { en } from "@/messages/en.ts";
import { SETTING_NAMES } from "@/server/settings.ts";
import { filesIn, ROOT } from "@/standalone/files.ts";
import { runScript } from "@/tests/support/server.ts";

const doc = (name) => readFileSync(join(ROOT, "docs", name), "utf8");

Deno.test("the HTTP reference has every route and every refusal", () => {
  const text = doc("http.md");
  const paths = filesIn("routes").filter((file) => !file.startsWith("_"))
    .map((file) =>
      `/${file}`.replace(/(\/index)?\.tsx?$/, "").replace(
        /\[(\w+)\]/g,
        ":$1",
      ) || "/"
    );
  const named = [...text.matchAll(/`(?:GET |POST )?(\/[^`\s]*)`/g)].map((
    [, path],
  ) => path);
  assert.deepEqual(paths.filter((path) => !named.includes(path)), []);

  const codes = new Set(
    Object.keys(en).flatMap((key) => key.match(/^refused\.(\w+)/)?.[1] ?? []),
  );
  assert.deepEqual(new Set(text.match(/(?<=^\| \d{3} +\| `)\w+/gm)), codes);
});

Deno.test("every setting is documented", () => {
  assert.deepEqual(
    SETTING_NAMES.filter((name) =>
      !doc("deploying.md").includes(`\`${name}\``)
    ),
    [],
  );
});

Deno.test("the architecture's table has every feature", () => {
  const folders = readdirSync(join(ROOT, "features")).filter((it) =>
    it !== "mod.ts"
  );
  assert.deepEqual(
    folders.filter((name) => !doc("architecture.md").includes(`| \`${name}\``)),
    [],
  );
});

Deno.test("every link between the docs leads to a file and a heading", () => {
  const read = (path) => readFileSync(join(ROOT, path), "utf8");
  for (
    const page of [
      "README.md",
      ...filesIn("docs").filter((it) => it.endsWith(".md")).map((it) =>
        `docs/${it}`
      ),
    ]
  ) {
    for (
      const [link, file, anchor] of read(page).matchAll(
        /\]\((?!http)([^#)]*)#?([^)]*)\)/g,
      )
    ) {
      const headings =
        read(file ? join(page, "..", file) : page).match(/(?<=^#+ ).*/gm) ?? [];
      const anchors = headings.map((it) =>
        it.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")
      );
      assert.ok(!anchor || anchors.includes(anchor), `${page}: ${link}`);
    }
  }
});

Deno.test("the README's example prints what it says", async () => {
  const [, source] = readFileSync(join(ROOT, "README.md"), "utf8").match(
    /```ts\n([^]*?)```/,
  );
  const { stdout } = await runScript(["-"], { input: source });
  assert.deepEqual(
    stdout.trim().split("\n"),
    source.match(/(?<=\); \/\/ ).*/g),
  );
});
