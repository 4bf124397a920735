import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";

const SOURCE = Deno.readTextFileSync(
  new URL("../../static/notices.js", import.meta.url),
);

/** Runs the service worker with these globals, and sends it one event. */
async function dispatch(type, event, globals) {
  const listeners = {};
  const scope = {
    addEventListener: (type, it) => listeners[type] = it,
    URL,
    URLSearchParams,
    importScripts() {},
    ...globals,
  };
  runInNewContext(SOURCE, scope);
  let work;
  listeners[type]({ ...event, waitUntil: (it) => work = it });
  await work;
}

Deno.test("a tap on a notification uses a window that is open", async () => {
  for (
    const [paths, expected] of [[[], ["open /games/a"]], [["/puzzles"], [
      "focus /puzzles",
      "go /games/a",
    ]], [["/puzzles", "/games/a"], ["focus /games/a"]]]
  ) {
    const calls = [];
    const windows = paths.map((path) => ({
      url: `https://site.test${path}`,
      focus: () => calls.push(`focus ${path}`),
      navigate: (to) => calls.push(`go ${to}`),
    }));
    await dispatch("notificationclick", {
      notification: { data: "/games/a", close() {} },
    }, {
      clients: {
        matchAll: () => windows,
        openWindow: (to) => calls.push(`open ${to}`),
      },
    });
    assert.deepEqual(calls, expected);
  }
});

Deno.test("a subscription that the browser has replaced is sent to the server", async () => {
  let posted;
  const subscribe = ({ key }) => ({
    toJSON: () => ({ endpoint: key, keys: { auth: "b" } }),
  });
  await dispatch("pushsubscriptionchange", {
    oldSubscription: { options: { key: "a" } },
  }, {
    registration: { pushManager: { subscribe } },
    fetch: (path, { body }) => posted = `${path} ${body}`,
  });
  assert.equal(posted, "/notifications endpoint=a&auth=b");
});
