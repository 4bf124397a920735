import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { FEATURES } from "@/features/mod.ts";
import { ROOT } from "@/tests/support/server.ts";

// Each may import those before it. The engine imports nothing at all.
const LAYERS = [
  "engine",
  "messages",
  "browser",
  "server",
  "islands",
  "components",
  "handlers",
  "features",
  "routes",
];

const sources = new Map(
  LAYERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).filter((file) =>
      /\.tsx?$/.test(file)
    ).map((
      file,
    ) => [
      posix.join(folder, file),
      readFileSync(join(ROOT, folder, file), "utf8"),
    ])
  ),
);

function importsOf(file) {
  return [
    ...sources.get(file).matchAll(
      /^(?:import|export) (type )?[^;]*? from "([^"]+)";/gm,
    ),
  ].map(([, isType, name]) => ({
    isType,
    path: name.startsWith(".")
      ? posix.join(file, "..", name)
      : name.replace(/^@\//, ""),
  }));
}

const folderOf = (path) => path.split("/")[0];

Deno.test("imports point one way, so that the core imports no feature", () => {
  for (const file of sources.keys()) {
    const folder = folderOf(file);
    for (const { path } of importsOf(file)) {
      // Fresh finds islands only in their own folder, so a feature's stands
      // there.
      const isFeaturesIsland = folder === "islands" &&
        folderOf(path) === "features";
      const isAllowed = sources.has(path)
        ? LAYERS.indexOf(folderOf(path)) <= LAYERS.indexOf(folder) ||
          isFeaturesIsland
        : folder !== "engine" && !path.startsWith("fresh");
      assert.ok(isAllowed, `${file} imports ${path}`);
    }
  }
});

Deno.test("what runs in a browser reaches neither the server nor a whole language", () => {
  const reached = new Set(
    [...sources.keys()].filter((it) => folderOf(it) === "islands"),
  );
  for (const file of reached) {
    assert.doesNotMatch(file, /^(server|handlers)\/|^messages\/\w\w\.ts/);
    for (const { isType, path } of importsOf(file)) {
      if (!isType && sources.has(path)) reached.add(path);
    }
  }
});

Deno.test("no module imports itself by way of others, types aside", () => {
  const cleared = new Set();
  const visit = (file, trail) => {
    assert.ok(!trail.includes(file), [...trail, file].join(" → "));
    if (cleared.has(file)) return;
    for (const { isType, path } of importsOf(file)) {
      if (!isType && sources.has(path)) visit(path, [...trail, file]);
    }
    cleared.add(file);
  };
  for (const file of sources.keys()) visit(file, []);
  assert.equal(cleared.size, sources.size);
});

Deno.test("only a kind's own feature asks for it by name, and every feature is in the list", () => {
  const names = FEATURES.flatMap(({ kinds = [] }) => kinds).map(({ id }) => id);
  const naming = new RegExp(`kind\\b.{0,6}"(${names.join("|")})"`);
  for (const [file, source] of sources) {
    if (folderOf(file) !== "features" && !file.endsWith("game_v1.ts")) {
      assert.doesNotMatch(source, naming, file);
    }
  }
  assert.equal(FEATURES.length, readdirSync(join(ROOT, "features")).length - 1);
});

const featureOf = (path) => path.match(/^features\/(\w+)\//)?.[1];

/** The files of other features that a file imports. */
function foreignImports(file) {
  return importsOf(file).map(({ path }) => path).filter((path) =>
    featureOf(path) && featureOf(path) !== featureOf(file)
  );
}

Deno.test("a feature imports another only through its mod.ts, and a route reaches into one at most", () => {
  for (const file of sources.keys()) {
    const inner = foreignImports(file).filter((it) => !it.endsWith("/mod.ts"));
    const allowed = /^(routes|islands)\//.test(file) ? 1 : 0;
    assert.ok(
      new Set(inner.map(featureOf)).size <= allowed,
      `${file} imports ${inner}`,
    );
  }
});

Deno.test("no feature depends on itself by way of others", () => {
  const filesOf = Map.groupBy(sources.keys(), featureOf);
  filesOf.delete(undefined);
  const check = (feature, trail) => {
    assert.ok(!trail.includes(feature), [...trail, feature].join(" → "));
    const used = filesOf.get(feature).flatMap(foreignImports).map(featureOf);
    for (const next of new Set(used)) check(next, [...trail, feature]);
  };
  for (const feature of filesOf.keys()) check(feature, []);
});

Deno.test("the shared routes name no feature, and the player's page only its own", () => {
  for (
    const name of [
      "_middleware.ts",
      "_app.tsx",
      "_layout.tsx",
      "_error.tsx",
      "index.ts",
      "games/[id]/index.ts",
      "games/[id]/events.ts",
      "games/[id]/resign.tsx",
    ]
  ) {
    assert.deepEqual(foreignImports(`routes/${name}`), [], name);
  }
  assert.deepEqual(
    new Set(foreignImports("routes/record/index.tsx").map(featureOf)),
    new Set(["player"]),
  );
});

Deno.test("imports outside the engine begin with @/", () => {
  for (const [file, source] of sources) {
    if (folderOf(file) !== "engine") {
      assert.doesNotMatch(source, /from "\./, file);
    }
  }
});
