// `deno task pictures`: the screenshots of the docs, and the link preview.

import { launchBrowser, visit } from "@/tests/support/browser.ts";
import { startServer } from "@/tests/support/server.ts";
import { playOn, tour } from "@/tests/support/tour.ts";

const DESKTOP = { width: 1024, height: 680 };
const PHONE = { width: 375, height: 667 };
const WANTED = {
  classic: [DESKTOP, "light"],
  duel: [DESKTOP, "dark"],
  won: [PHONE, "light"],
  voyage: [PHONE, "dark"],
  mission: [PHONE, "light"],
  solitaire: [PHONE, "light"],
};

await using server = await startServer();
const browser = await launchBrowser();
const open = async (viewport) => {
  const context = await browser.newContext({
    viewport,
    reducedMotion: "reduce",
    bypassCSP: true,
  });

  return Object.assign(await context.newPage(), { scripted: true });
};

await tour(
  server.url,
  await open(DESKTOP),
  await open(DESKTOP),
  async (name, page) => {
    if (!WANTED[name]) return;
    const [viewport, colorScheme] = WANTED[name];
    if (await page.locator("#way-back").count() > 0) {
      await page.context().clearCookies({ name: "battleship-room" });
      await page.reload();
    }
    await page.evaluate(() => document.activeElement.blur());
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.mouse.move(0, 0);
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({ path: `docs/pictures/${name}.png` });
  },
);

const page = await open({ width: 1200, height: 630 });
await page.emulateMedia({ colorScheme: "dark" });
await visit(page, server.url);
await playOn(page, 34, 2);
await page.mouse.move(0, 0);
await page.evaluate(() => {
  const sea = document.querySelector(".sea");
  const words = document.createElement("div");
  words.innerHTML =
    "<b>Battleship</b><p>Hunt the hidden fleet.<br>Then see how well you played.</p>";
  document.body.replaceChildren(
    words,
    sea,
    document.querySelector("svg:has(g)"),
  );
  document.body.style.cssText = "display:flex;align-items:center;" +
    "justify-content:space-between;max-width:none;height:100vh;padding:0 60px";
  words.style.fontSize = "30px";
  words.firstChild.style.cssText = "font-size:80px;color:var(--color-gold)";
  sea.style.width = "540px";
});
await page.screenshot({ path: "static/social.png" });

for (const width of [192, 512]) {
  const icon = await open({ width, height: width });
  await icon.setContent(
    `<body style="margin:0;background:#11558f">${
      (await Deno.readTextFile("static/icon.svg")).replace('rx="14"', "")
    }`,
  );
  await icon.screenshot({ path: `static/icon-${width}.png` });
}
await browser.close();
