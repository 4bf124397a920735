// `deno task pictures`: the screenshots of the docs, and the link preview.
import { launchBrowser, visit } from "./support/browser.ts";
import { startServer } from "./support/server.ts";
import { playOn, tour } from "./support/tour.ts";

const DESKTOP = { width: 960, height: 760 };
const PHONE = { width: 375, height: 667 };
const WANTED = {
  classic: [DESKTOP, "light"],
  duel: [PHONE, "dark"],
  hint: [PHONE, "light"],
  review: [DESKTOP, "light", "#step"],
};

await using server = await startServer();
const browser = await launchBrowser();
const open = async (viewport) => {
  const context = await browser.newContext({
    viewport,
    reducedMotion: "reduce",
  });
  return Object.assign(await context.newPage(), { scripted: true });
};

await tour(
  server.url,
  await open(DESKTOP),
  await open(DESKTOP),
  async (name, page) => {
    if (!WANTED[name]) return;
    const [viewport, colorScheme, part = "body"] = WANTED[name];
    if (name === "hint") await page.fill("#target", "");
    await page.evaluate(() => document.activeElement.blur());
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.mouse.move(0, 0);
    await page.locator(part).evaluate((it) => it.scrollIntoView());
    await page.screenshot({ path: `docs/pictures/${name}.png` });
  },
);

const page = await open({ width: 1200, height: 630 });
await visit(page, server.url);
await playOn(page, 32);
await page.mouse.move(0, 0);
await page.evaluate(() => {
  const sea = document.querySelector(".sea");
  const words = document.createElement("div");
  words.innerHTML = "<h1 class=brand>Battleship</h1>" +
    "<p>Hunt the hidden fleet.<br>Then see how well you played.</p>";
  document.body.replaceChildren(words, sea);
  document.body.style.cssText = "display:flex;align-items:center;" +
    "justify-content:space-between;max-width:none;height:100vh;padding:0 70px";
  words.style.fontSize = "32px";
  words.firstChild.style.fontSize = "96px";
  sea.style.cssText = "width:540px;max-width:none";
});
await page.screenshot({ path: "static/social.png" });
await browser.close();
