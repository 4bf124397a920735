import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { findProgram, needs } from "@/tests/support/needs.ts";
import { KNOWN_FLEET, plant } from "@/tests/support/player.ts";

const AXE_SOURCE = Deno.readTextFileSync(
  new URL(import.meta.resolve("axe-core/axe.min.js")),
);

const MAC_CHROME =
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

// The headless shell draws no window, which saves a quarter of the time.
export const executablePath = Deno.env.get("CHROMIUM_PATH") ||
  findProgram(
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
  ) || [MAC_CHROME].find((it) => existsSync(it));

export function launchBrowser() {
  if (!executablePath) {
    throw new Error("No Chromium on PATH, and CHROMIUM_PATH is not set");
  }
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--disable-gpu"],
  });
}

/** The tests of a file share one browser, though never a profile. */
let sharedBrowser;
Deno.test.afterAll(() => sharedBrowser?.close());

/**
 * A test that is given `open(options)`, which makes a page in a new profile.
 * Any script error or CSP violation fails it. Motion is off, which saves a
 * quarter of the time.
 */
export function browserTest(name, body, reducedMotion = "reduce") {
  needs("Chromium, on PATH or in CHROMIUM_PATH", executablePath)(
    name,
    async () => {
      const browser = sharedBrowser ??= await launchBrowser();
      const faults = [];
      try {
        await body(async (options = {}) => {
          const page = await (await browser.newContext({
            reducedMotion,
            // `page.route` cannot see the requests that a service worker makes.
            serviceWorkers: "block",
            ...options,
          }))
            .newPage();
          page.setDefaultTimeout(20_000);
          page.on("pageerror", (error) => faults.push(error.message));
          page.on("console", (message) => {
            if (/Content Security Policy/.test(message.text())) {
              faults.push(message.text());
            }
          });
          page.scripted = options.javaScriptEnabled !== false;
          return page;
        });
        assert.deepEqual(faults, []);
      } finally {
        await Promise.all(browser.contexts().map((it) => it.close()));
      }
    },
  );
}

/** A browser test in which shots are animated, as most players see them. */
export function animatedTest(name, body) {
  browserTest(name, body, "no-preference");
}

/**
 * Readies a new page for `page.route`. Routing that is first switched on in a
 * loaded page now and then misses the request that follows at once.
 */
export async function routable(page) {
  await page.route(() => false, () => {});
  return page;
}

/** Opens an address and, if scripts are on, waits for a board's island. */
export async function visit(page, url) {
  await page.goto(url);
  await settled(page);
}

export async function settled(page) {
  await page.waitForLoadState();
  if (page.scripted && await page.locator(".board").count()) {
    await page.waitForFunction(() =>
      document.querySelector(".board[role=grid]") ||
      !document.querySelector(
        ".board :is(button, input), [data-if=script][hidden]",
      )
    );
  }
}

/** Presses a button or link that loads a page. */
export async function follow(page, name, role = "button") {
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole(role, { name, exact: name === "No" }).first().click(),
  ]);
  await settled(page);
}

export function cell(page, name) {
  return page.locator(`.board :is(button, input)[value="${name}"]`);
}

/** Presses a cell and waits for its answer to be drawn. */
export async function fire(page, name) {
  await cell(page, name).click();
  await page.locator(`#fire button[value="${name}"][aria-disabled]`).waitFor();
  if (!page.scripted) await page.waitForLoadState();
}

export function status(page) {
  return page.getByRole("status").textContent();
}

export function statusSays(page, hasText) {
  return page.getByRole("status").filter({ hasText }).waitFor();
}

export function gameId(page) {
  return page.url().match(/\/games\/(\w+)/)[1];
}

/** Starts a game from the Play page. Terms that no page offers are posted. */
export async function newGame(page, url, { opponent = "easy", ...options }) {
  const isLevel = LEVELS.includes(opponent);
  if (opponent === "anyone" || isLevel && options.clock) {
    const answer = await page.request.post(`${url}/games`, {
      form: { opponent, ...options },
    });
    return visit(page, answer.url());
  }
  await page.goto(
    `${url}/games?with=${isLevel ? "computer" : opponent ? "friend" : "solo"}`,
  );
  if (opponent === "local") await page.check("[name=when][value=device]");
  if (Object.keys(options).some((it) => it !== "turns")) {
    await page.click("#options");
  }
  for (const [name, value] of Object.entries(options)) {
    await page.check(`[name=${name}][value="${value}"]`);
  }
  if (isLevel) await page.click(`[for=rank-${opponent}]`);
  await Promise.all([page.waitForEvent("load"), page.click("#start")]);
  await settled(page);
}

/** The axe-core rules that the page breaks, with where. */
export async function violations(page, onlyRules) {
  if (!await page.evaluate(() => "axe" in globalThis)) {
    await page.evaluate(AXE_SOURCE);
  }
  const { violations } = await page.evaluate(
    (runOnly) =>
      globalThis.axe.run({
        ...runOnly && { runOnly },
        rules: { "target-size": { enabled: !runOnly } },
        resultTypes: ["violations"],
      }),
    onlyRules,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The value, or else the text, of the element that has focus. */
export function focused(page) {
  return page.evaluate(() =>
    document.activeElement.value ?? document.activeElement.textContent
  );
}

/** Follows a link that is folded away under More. */
export async function followFromMore(page, name) {
  await openMore(page);
  await follow(page, name, "link");
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Types a cell into its field, and unless told not to, sends it. */
export async function typeCell(page, text, sends = true) {
  if (!await page.isVisible("[data-cell-input]")) {
    if (await page.isVisible("#place")) await page.click("#typing");
    else {
      await openMore(page);
      await page.getByRole("link", { name: /Type a square|Ввести/ }).click();
      await page.waitForSelector("[open] [data-cell-input]");
      await settled(page);
    }
  }
  await page.fill("[data-cell-input]", text);
  if (sends) await page.keyboard.press("Enter");
}

/** Opens the front page on a new classic game with the known fleet. */
export async function knownGame(site, page) {
  const { id } = await (await page.request.post(`${site.url}/games`, {
    headers: { accept: "application/json" },
  })).json();
  await plant(site.kv, id, KNOWN_FLEET);
  await visit(page, site.url);
  return page;
}

/** Opens a game as a player who has so far used HTTP alone. */
export async function seat(site, page, player, id) {
  const [name, value] = player.cookie.split("=");
  await page.context().addCookies([{ name, value, url: site.url }]);
  await visit(page, `${site.url}/games/${id}`);
}

/** Has a page believe that its tab is hidden, or shown again. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

export async function openMore(page) {
  if (!await page.isVisible("#more + .card")) await page.click("#more");
}

export async function switchSound(page) {
  await openMore(page);
  await press(page, "Sound");
  await page.click("#more");
}

/** Asks for a hint, which an empty board has under More. */
export async function takeHint(page) {
  if (await page.isVisible("#before")) await openMore(page);
  await press(page, "Hint");
}

/** An expression for the line of the countdown that is in its window. */
export const SEEN_ON_CLOCK = `(() => {
  const window = document.querySelector(".countdown");
  const [outer, inner] = [window, window.firstChild].map((it) => it.getBoundingClientRect());
  return window.textContent.split("\\n")[Math.round((outer.top - inner.top) / outer.height)];
})()`;

/** Fires by JSON, as this page's player, and then shows the page again. */
export async function skipAhead(page, targets, id = gameId(page)) {
  for (const target of targets) await fireUnseen(page, target, id);
  await visit(page, page.url());
}

/** Fires by JSON, as this page's player, and gives the view. */
export async function fireUnseen(page, target, id = gameId(page)) {
  const answer = await page.request.post(
    new URL(`/games/${id}`, page.url()).href,
    { form: { target }, headers: { accept: "application/json" } },
  );
  assert.ok(answer.ok(), await answer.text());
  return answer.json();
}
