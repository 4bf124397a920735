import assert from "node:assert/strict";
import { join } from "node:path";
import { en } from "@/messages/en.ts";
import { LANGUAGES, translatorIn } from "@/messages/languages.ts";
import { ROOT } from "@/tests/support/server.ts";

const inEach = (write) => LANGUAGES.map(translatorIn).map(write);

Deno.test("plurals, numbers and dates are each language's own", () => {
  assert.deepEqual(
    [1, 2, 5, 11, 21, 43].map((count) =>
      translatorIn("ru")("salvo.size", { count })
    ),
    [
      "1 выстрел",
      "2 выстрела",
      "5 выстрелов",
      "11 выстрелов",
      "21 выстрел",
      "43 выстрела",
    ],
  );
  assert.deepEqual(
    inEach((t) => t.tenths(43.5)).join(" "),
    "43.5 43,5 43,5 43,5 43,5 43,5 43.5",
  );
  assert.equal(translatorIn("de").roughly(3e10), "30 Milliarden");
  assert.equal(
    translatorIn("zh")("archive.date", { date: "2026-12-25" }),
    "2026年12月25日",
  );
});

Deno.test("each language has its own creatures, rows and ship letters, none twice", () => {
  for (const t of LANGUAGES.map(translatorIn)) {
    assert.equal(new Set(t("alias.creatures").split(",")).size, 16);
    assert.equal(new Set(t("board.rows")).size, 26);
    const letters = Object.keys(en).filter((key) => key.startsWith("letter."));
    assert.equal(new Set(letters.map((key) => t(key))).size, letters.length);
  }
});

Deno.test("the type check names a translation's missing key or wrong parameter", async () => {
  const folder = await Deno.makeTempDir();
  const source = (await Deno.readTextFile(join(ROOT, "messages/de.ts")))
    .replace("@/messages/types.ts", import.meta.resolve("@/messages/types.ts"));
  const slips = [
    [/"nav.play": .*/, "", /nav\.play/],
    ["{cell}: Wasser", "Wasser", /wrongParameter: "cell"/],
    ["Noch {count} Schiff.", "Noch ein Schiff.", /wrongParameter: "count"/],
    [
      "Verschieb deine Schiffe",
      "Verschieb {button}",
      /wrongParameter: "button"/,
    ],
  ];
  const files = slips.map(([from, to], index) => {
    const file = join(folder, `${index}.ts`);
    Deno.writeTextFileSync(file, source.replace(from, to));
    return file;
  });
  const { stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["check", ...files],
    cwd: ROOT,
    env: { NO_COLOR: "1" },
  }).output();
  await Deno.remove(folder, { recursive: true });
  for (const [, , complaint] of slips) {
    assert.match(new TextDecoder().decode(stderr), complaint);
  }
});
