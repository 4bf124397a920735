import { seededRandom } from "@/engine/random.ts";
import { chooseShot } from "@/engine/solver/choose_shot.ts";
import { latencies, quantile } from "@/tests/bench/statistics.ts";
import {
  cell,
  executablePath,
  launchBrowser,
  newGame,
  press,
  statusSays,
} from "@/tests/support/browser.ts";
import { startServer } from "@/tests/support/server.ts";

const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const BETWEEN_SHOTS_MS = Number(Deno.env.get("BETWEEN_SHOTS_MS") ?? 1500);
const PRESSES = Number(Deno.env.get("PRESSES") ?? 24);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export default async function () {
  await using server = await startServer();
  console.log(`on ${server.name}`);
  const browser = await launchBrowser();
  for (const opponent of ["", "medium"]) {
    // The page and its floor take turns, so that both meet the same machine.
    const [page, floor] = [
      await openGame(browser, server.url, opponent),
      await openGame(browser, server.url, opponent),
    ];
    await floor.evaluate(becomeFloor);
    const random = seededRandom("feel");
    for (let press = 0; press < PRESSES; press++) {
      for (const it of [page, floor]) await shoot(it, random);
    }
    const [real, bare] = await Promise.all(
      [page, floor].map((it) => it.evaluate(() => globalThis.feel)),
    );
    const ratio = quantile(real.times, 0.5) / quantile(bare.times, 0.5);
    console.log(
      `${opponent ? "duel" : "solo"}: ${ratio.toFixed(2)}× the floor; ${
        latencies(real.times)
      }; floor ${latencies(bare.times)}; layout shift ${real.shift}`,
    );
    for (const it of [page, floor]) await it.close();
  }
  console.log(await onSlowLine(await openGame(browser, server.url, "medium")));
  await browser.close();
  if (!Deno.env.get("PRESSES")) console.log(await lighthouse(server.url));
}

async function openGame(browser, url, opponent) {
  const page = Object.assign(
    await (await browser.newContext(PHONE)).newPage(),
    { scripted: true },
  );
  await newGame(page, url, { opponent });
  if (opponent) {
    await press(page, "Ready").then(() => statusSays(page, "Your turn"));
  }
  await page.evaluate(instrument);
  page.session = await page.context().newCDPSession(page);
  await page.session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/**
 * In the page: times a finger's lifting to the frame after its answer, and sums
 * every shift.
 */
function instrument() {
  const feel = globalThis.feel = {
    times: [],
    shift: 0,
    answeredAt: 0,
    busyInFrame: [],
  };
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) feel.shift += value;
  }).observe({ type: "layout-shift" });
  addEventListener("pointerup", ({ target, timeStamp }) => {
    if (!target.closest("#fire")) return;
    const isAnswered = () =>
      document.querySelector(`#fire [value=${target.value}]:is(.miss, .hit)`);
    if (feel.checksFrames) {
      requestAnimationFrame(() =>
        feel.busyInFrame.push(target.hasAttribute("aria-busy"))
      );
    }
    feel.pressedAt = timeStamp;
    const answered = new MutationObserver(() => {
      if (!isAnswered()) return;
      answered.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () =>
        feel.times.push((feel.answeredAt = performance.now()) - timeStamp);
      requestAnimationFrame(() => port2.postMessage(0));
    });
    answered.observe(document.getElementById("game"), {
      subtree: true,
      attributeFilter: ["class"],
      childList: true,
    });
  }, true);
}

/**
 * In the page: the least that a shot can do. One JSON post, one class, one line
 * of text.
 */
function becomeFloor() {
  addEventListener(
    "pointerup",
    (event) => event.stopImmediatePropagation(),
    true,
  );
  addEventListener("click", async (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    const { target } = event;
    const response = await fetch(location.pathname, {
      method: "POST",
      headers: { accept: "application/json" },
      body: new URLSearchParams({ target: target.value }),
    });
    const { cell, result } = (await response.json()).shots.at(-1);
    target.className = result === "miss" ? "miss" : "hit";
    document.querySelector("#status b").textContent = `${cell} ${result}`;
  }, true);
}

async function tap(page, { x, y }) {
  await page.touchscreen.tap(x + 16, y + 16);
}

async function shoot(page, random) {
  const view = await (await page.request.get(page.url(), {
    headers: { accept: "application/json" },
  })).json();
  if (view.status !== "playing") return;
  await tap(
    page,
    await cell(page, chooseShot("medium", view.rules, view.shots, random))
      .boundingBox(),
  );
  await sleep(BETWEEN_SHOTS_MS);
}

/** Six taps, 250 ms apart, with 150 ms added to every request. */
async function onSlowLine(page) {
  await page.session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  await page.evaluate(() => globalThis.feel.checksFrames = true);
  const boxes = await Promise.all(
    ["B2", "D4", "F6", "H8", "B8", "H2"].map((it) =>
      cell(page, it).boundingBox()
    ),
  );
  const start = Date.now();
  for (const box of boxes) await Promise.all([tap(page, box), sleep(250)]);
  const tapping = Date.now() - start;
  await page.waitForFunction(() => globalThis.feel.times.length === 6);
  const { busyInFrame, answeredAt, pressedAt } = await page.evaluate(() =>
    globalThis.feel
  );
  return `with 150 ms added, six taps in ${tapping} ms: ${
    busyInFrame.filter(Boolean).length
  } cells reacted in the next frame; all answered ${
    (answeredAt - pressedAt).toFixed(0)
  } ms after the last`;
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
    env: { CHROME_PATH: executablePath },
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
