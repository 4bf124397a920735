// The half of the service worker that keeps the offline page. Every request goes
// to the network first. The only cache holds that page and the files it needs,
// and is named after the site's release and the player's language.

const OFFLINE_PAGE = "/offline";
const RELEASE_HEADER = "battleship-release";

// In a tunnel a request may hang for minutes before it fails.
const PATIENCE_MS = 15_000;

// What a proxy answers when the server behind it is down.
const UNREACHABLE = [502, 504];

// The address of a script, style, font or icon, wherever one file names another.
const FILE_ADDRESS =
  /["'(](\.{0,2}\/[\w./-]+\.(?:js|css|woff2|svg)(?:\?[\w=]+)?)["')]/g;

let copying;

addEventListener("activate", (event) => {
  event.waitUntil(registration.navigationPreload?.enable());
});

// A page sends a message when it has started this worker.
addEventListener("message", (event) => {
  event.waitUntil(fetch(OFFLINE_PAGE).then(updateCopy, () => {}));
});

addEventListener("fetch", (event) => {
  const { method, mode, destination } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(loadPage(event));
  else if (["script", "style", "font", "image"].includes(destination)) {
    event.respondWith(loadOrUseCopy(fetch(event.request), event.request));
  }
});

function loadPage(event) {
  const loading = Promise.resolve(event.preloadResponse).then((preloaded) =>
    preloaded ?? fetch(event.request)
  );
  event.waitUntil(loading.then(updateCopy, () => {}));
  return loadOrUseCopy(loading, OFFLINE_PAGE);
}

async function loadOrUseCopy(loading, address) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([loading, late]).catch(() => {});
  if (response && !UNREACHABLE.includes(response.status)) return response;
  return await caches.match(address, { ignoreVary: true }) ?? loading;
}

/** Copies the offline page again if this response is of another release or language. */
async function updateCopy({ headers }) {
  const release = headers.get(RELEASE_HEADER);
  if (
    !release ||
    await caches.match(OFFLINE_PAGE, { cacheName: release, ignoreVary: true })
  ) return;
  // If the connection drops halfway, the old copy stays and the next page tries again.
  copying ??= copyFiles(release).catch(() => {}).finally(() =>
    copying = undefined
  );
  await copying;
}

async function copyFiles(release) {
  const language = release.split(" ").at(-1).split("-")[0];
  const page = new URL(`${OFFLINE_PAGE}?lang=${language}`, location).href;
  const files = new Map([[page, undefined]]);
  for (const address of files.keys()) {
    const response = await fetch(address, { credentials: "omit" });
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    files.set(address, response);
    if (!/html|css|javascript/.test(response.headers.get("content-type"))) {
      continue;
    }
    for (
      const [, name] of (await response.clone().text()).matchAll(FILE_ADDRESS)
    ) {
      const { href } = new URL(name, address);
      if (!files.has(href)) files.set(href, undefined);
    }
  }
  const cache = await caches.open(release);
  // The page goes in last, so a cache that has it is complete.
  for (const [address, response] of [...files].reverse()) {
    await cache.put(address === page ? OFFLINE_PAGE : address, response);
  }
  for (const name of await caches.keys()) {
    if (name !== release) await caches.delete(name);
  }
}
