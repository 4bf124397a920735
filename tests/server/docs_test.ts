import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { en } from "@/messages/en.ts";
import { SETTING_NAMES } from "@/server/settings.ts";
import { filesIn, ROOT } from "@/standalone/files.ts";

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
