import assert from "node:assert/strict";

// The fields that a released view has only at times. Their absence is an answer
// too.
const OPTIONAL = [
  ..."resigned assisted hint daily opponent invite rematch rematchId".split(
    " ",
  ),
  ..."cells ship error".split(" "),
];

// The changelog says what became of these.
const CHANGED = /\.review\.(costliest|impossible|expertShots|par)$/;

/** Later versions may add fields, but must give all that was given before. */
export function assertHolds(actual, expected, path) {
  if (CHANGED.test(path)) return;
  if (expected === null || typeof expected !== "object") {
    return assert.equal(actual, expected, path);
  }
  if (Array.isArray(expected)) {
    assert.equal(actual.length, expected.length, path);
  }
  for (const [name, value] of Object.entries(expected)) {
    assertHolds(actual?.[name], value, `${path}.${name}`);
  }
}

/**
 * As `assertHolds`, for a whole answer: no released field has appeared in it.
 */
export function assertSame(actual, expected, path) {
  if (CHANGED.test(path)) return;
  if (expected === null || typeof expected !== "object") {
    return assert.equal(actual, expected, path);
  }
  assertHolds(actual, expected, path);
  for (const name of new Set([...OPTIONAL, ...Object.keys(expected)])) {
    assertSame(actual[name], expected[name], `${path}.${name}`);
  }
}
