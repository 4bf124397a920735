// Firefox and WebKit as Debian builds them, which only WebDriver can drive.

import { eventually } from "@/tests/support/eventually.ts";
import { findProgram, needs } from "@/tests/support/needs.ts";

const firefox = findProgram("firefox-esr", "firefox");

const BROWSERS = {
  Firefox: {
    programs: {
      "firefox-esr": firefox,
      geckodriver: findProgram("geckodriver"),
    },
    command: (port) => ["geckodriver", "--port", port],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    programs: {
      WebKitWebDriver: findProgram("WebKitWebDriver"),
      "xvfb-run": findProgram("xvfb-run"),
    },
    command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

/** One test in each browser; `body` is given its window. */
export function otherBrowsersTest(name, body) {
  for (
    const [browser, { programs, command, capabilities }] of Object.entries(
      BROWSERS,
    )
  ) {
    const test = needs(
      Object.keys(programs).join(" and "),
      Object.values(programs).every(Boolean),
    );
    test(`${browser}: ${name}`, async () => {
      await using window = await openWindow(command, capabilities);
      await body(window);
    });
  }
}

async function openWindow(command, capabilities) {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const port = String(listener.addr.port);
  listener.close();
  // A group of its own, so that the display and the browser end with the
  // driver.
  const driver = new Deno.Command("setsid", {
    args: command(port),
    env: {
      WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: Deno.uid() === 0 ? "1" : "0",
    },
    stdout: "null",
    stderr: "null",
  }).spawn();
  let base = `http://127.0.0.1:${port}`;
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(base + path, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${value.error} ${value.message}`);
    }
    return value;
  };
  const end = async () => {
    Deno.kill(-driver.pid, "SIGTERM");
    await driver.status;
  };
  try {
    await eventually(() => call("/status"));
    const { sessionId } = await call("/session", {
      capabilities: { alwaysMatch: capabilities },
    });
    base += `/session/${sessionId}`;
  } catch (error) {
    await end();
    throw error;
  }

  const run = (script) =>
    call("/execute/sync", { script: `return ${script}`, args: [] });
  return {
    run,
    go: (url) => call("/url", { url }),
    back: () => call("/back", {}),
    screenshot: () => call("/screenshot"),
    click: (value) =>
      eventually(async () => {
        const [id] = Object.values(
          await call("/element", { using: "css selector", value }),
        );
        await call(`/element/${id}/click`, {});
      }),
    until: (script) =>
      eventually(async () => {
        if (!await run(script)) throw new Error(`Never true: ${script}`);
      }),
    [Symbol.asyncDispose]: () => call("", undefined, "DELETE").finally(end),
  };
}
