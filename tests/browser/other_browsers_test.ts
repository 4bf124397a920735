import assert from "node:assert/strict";
import { SEEN_ON_CLOCK } from "@/tests/support/browser.ts";
import { peek, Player, water } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";
import { otherBrowsersTest } from "@/tests/support/webdriver.ts";

const site = useServer();
const SCRIPT_RUNS = `!!document.querySelector("[role=grid]")`;
const says = (window, text) =>
  window.until(
    `document.getElementById("status").textContent.includes("${text}")`,
  );

async function fire(window, cell) {
  await window.click(`#fire [value="${cell}"]`);
  await window.until(
    `!!document.querySelector('#fire [value="${cell}"][aria-disabled]')`,
  );
}

otherBrowsersTest(
  "a solo game is played to its end, and survives another site's form",
  async (window) => {
    await window.go(site.url);
    await window.until(SCRIPT_RUNS);
    await fire(window, "A1");
    const id = await window.run(`location.pathname.split("/")[2]`);

    // 127.0.0.1 and localhost are different sites.
    const forms = ["/games", "/a%20b"].map((path, index) =>
      `<form method=post action="${site.url}${path}"><button id=b${index}>Go</button></form>`
    );
    await using other = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      () =>
        new Response(forms.join(""), {
          headers: { "content-type": "text/html", connection: "close" },
        }),
    );
    for (const button of ["#b0", "#b1"]) {
      await window.go(`http://localhost:${other.addr.port}/`);
      await window.click(button);
      await says(window, "another site");
    }

    await window.go(site.url);
    await window.until(SCRIPT_RUNS);
    for (const cell of await peek(site.kv, id)) {
      if (cell !== "A1") await fire(window, cell);
    }
    await says(window, "Fleet sunk");
  },
);

otherBrowsersTest(
  "a game with a friend is played to its end, live",
  async (window) => {
    const host = new Player(site.url);
    const { id, invite, youStart } = await host.start({
      opponent: "friend",
      rules: "skirmish",
    });
    await window.go(site.url + invite);
    await window.click("main button");
    await window.until(SCRIPT_RUNS);
    await window.click("#ready");
    await says(window, "fleet is ready");
    await host.ready(id);
    const misses = await water(site.kv, id, 1, 8);
    for (const [turn, cell] of (await peek(site.kv, id, 0)).entries()) {
      if (turn > 0 || youStart) await host.fire(id, misses.pop());
      await says(window, "Your turn");
      await fire(window, cell);
    }
    await says(window, "You beat");
    assert.equal((await host.ok(`/games/${id}`)).status, "lost");
  },
);

otherBrowsersTest(
  "a clock that comes with an update is seen to count",
  async (window) => {
    const host = new Player(site.url);
    const { id, invite } = await host.start({ opponent: "friend", clock: 30 });
    await window.go(site.url + invite);
    await window.click("main button");
    await window.until(SCRIPT_RUNS);
    await window.click("#ready");
    await says(window, "fleet is ready");
    await host.ready(id);
    await window.until(
      `!!document.querySelector("#fire") && /^0:2[0-7]$/.test(${SEEN_ON_CLOCK})`,
    );
  },
);

otherBrowsersTest(
  "after a handover on one device, Back shows no fleet",
  async (window) => {
    const HULLS = `document.querySelectorAll(".board .hull").length`;
    await window.go(`${site.url}/games?with=friend&when=device`);
    await window.click("#start");
    for (const side of [0, 1]) {
      await window.click(`#cover${side} a.primary`);
      await window.until(`${SCRIPT_RUNS} && ${HULLS} === 5`);
      await window.click("#ready");
      await window.until(`${HULLS} === 0`);
      await window.back();
      await window.until(`${HULLS} === 0 && !document.querySelector("#place")`);
    }
  },
);
