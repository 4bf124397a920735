// A network between a page and its server on which nothing moves until the test
// says so. That gives any latency, and any order of taps and answers, with no
// waiting and no clock.

/** What can happen to a request. */
export const FATES = ["answered", "answer lost", "request lost"];

/** Holds back every request that the page's script makes for an update. */
export async function slowNetwork(page) {
  let held = [];
  await page.addInitScript(countRequests);
  await page.route(
    ({ pathname }) => !/\.\w+$|\/events$/.test(pathname),
    (route) =>
      "battleship-update" in route.request().headers()
        ? held.push(route)
        : route.continue(),
  );
  const inPage = () =>
    page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve));
      return globalThis.requests;
    });

  /** Gives the oldest waiting request its fate. False if there is none. */
  async function release(fate = "answered") {
    const { sent, ended } = await inPage();
    if (sent === ended) return false;
    while (held.length === 0) await inPage();
    const route = held.shift();
    const response = fate !== "request lost" && await route.fetch();
    await (fate === "answered" ? route.fulfill({ response }) : route.abort());
    while ((await inPage()).ended === ended);
    // The page would try again by itself, but only after three seconds.
    if (fate !== "answered") {
      await page.evaluate(() => dispatchEvent(new Event("online")));
    }
    return true;
  }

  return {
    release,
    /** Whether a move is on its way, perhaps again after a lost answer. */
    async isPosting() {
      const { sent, ended } = await inPage();
      while (held.length < sent - ended) await inPage();
      return held.some((it) => it.request().method() === "POST");
    },
    async settle() {
      while (await release());
    },
    /** Loads another page. What was on its way may or may not arrive. */
    async leave(navigate, doesArrive) {
      const abandoned = held.splice(0);
      if (doesArrive) await abandoned[0]?.fetch();
      await navigate();
      const { sent } = await inPage();
      while (held.length < sent) await inPage();
      // The old page may have sent one more as it went.
      held = held.slice(held.length - sent);
    },
  };
}

/** Runs in the page. A request has ended once its answer has been drawn. */
function countRequests() {
  const requests = globalThis.requests = { sent: 0, ended: 0 };
  const { fetch } = globalThis;
  globalThis.fetch = async (url, init) => {
    if (!init?.headers?.["battleship-update"]) return fetch(url, init);
    requests.sent++;
    try {
      const response = await fetch(url, init);
      const body = await response.json();
      return Object.assign(response, { json: () => body });
    } finally {
      setTimeout(() => requests.ended++);
    }
  };
}
