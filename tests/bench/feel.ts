import { chooseShot, seededRandom } from "../../engine/mod.ts";
import {
  cell,
  gameId,
  launchBrowser,
  newGame,
  press,
  statusSays,
} from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { latencies } from "./statistics.ts";

const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const BETWEEN_SHOTS_MS = 700;

export default async function () {
  await using server = await startServer();
  console.log(`on ${server.name}`);
  const browser = await launchBrowser();
  for (const opponent of ["", "medium"]) {
    const page = Object.assign(
      await (await browser.newContext(PHONE)).newPage(),
      { scripted: true },
    );
    await newGame(page, server.url, { opponent });
    await page.evaluate(instrument);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    if (opponent) {
      await press(page, "Ready").then(() => statusSays(page, "Your turn"));
    }
    await playToTheEnd(page, server.url);
    const { times, shift } = await page.evaluate(() => globalThis.feel);
    console.log(
      `${
        opponent ? "duel" : "solo"
      }, ${times.length} shots: press to painted result ${
        latencies(times)
      }; layout shift ${shift}`,
    );
    await page.close();
  }
  await browser.close();
  console.log(await lighthouse(server.url));
}

/**
 * In the page: times a finger's lifting to the frame after its answer, and sums
 * every shift.
 */
function instrument() {
  const feel = globalThis.feel = { times: [], shift: 0 };
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) feel.shift += value;
  }).observe({ type: "layout-shift" });
  addEventListener("pointerup", ({ target, timeStamp }) => {
    if (!target.closest("#fire")) return;
    const answered = new MutationObserver(() => {
      if (
        !document.querySelector(`#fire [value=${target.value}][aria-disabled]`)
      ) return;
      answered.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => feel.times.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(0));
    });
    answered.observe(document.getElementById("game"), {
      subtree: true,
      attributes: true,
      childList: true,
    });
  });
}

async function playToTheEnd(page, url) {
  const random = seededRandom("feel");
  while (true) {
    const view = await (await page.request.get(`${url}/games/${gameId(page)}`, {
      headers: { accept: "application/json" },
    })).json();
    if (view.status !== "playing") return;
    const { x, y } = await cell(
      page,
      chooseShot("medium", view.rules, view.shots, random),
    ).boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_SHOTS_MS));
  }
}

/** Lighthouse is large, so it is fetched for this alone. */
async function lighthouse(url) {
  const flags = `--headless --disable-quic --disable-background-networking${
    Deno.uid() === 0 ? " --no-sandbox" : ""
  }`;
  const { stdout } = await new Deno.Command("npx", {
    args: [
      "-y",
      "lighthouse@12",
      url,
      "--quiet",
      "--output=json",
      "--no-enable-error-reporting",
      `--chrome-flags=${flags}`,
    ],
    cwd: Deno.env.get("TMPDIR") ?? "/tmp",
    stderr: "inherit",
  }).output();
  const { categories, audits } = JSON.parse(new TextDecoder().decode(stdout));
  const failed = Object.values(audits).filter(({ score }) => score === 0).map((
    { id },
  ) => id);
  const scores = Object.values(categories).map(({ id, score }) =>
    `${id} ${Math.round(score * 100)}`
  );
  return `Lighthouse: ${scores.join(", ")}\nfailed audits: ${
    failed.join(", ") || "none"
  }`;
}
