// The service worker. It shows notifications and opens their games, and
// offline.js keeps the offline page. Browsers know it by this file's name.

importScripts("/offline.js");

// Only a page that the worker controls can be sent to another address.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("push", (event) => {
  const { title, url, ...options } = event.data.json();
  event.waitUntil(
    registration.showNotification(title, {
      ...options,
      icon: "/icon-192.png",
      renotify: true,
      data: url,
    }),
  );
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data));
});

addEventListener(
  "pushsubscriptionchange",
  (event) => event.waitUntil(renewSubscription(event)),
);

/** Shows a game in the window that has it, or else in any window of the site. */
async function openGame(path) {
  const pages = await clients.matchAll({ type: "window" });
  const showing = pages.find(({ url }) => new URL(url).pathname === path);
  const page = showing ?? pages[0];
  if (!page) return clients.openWindow(path);
  await page.focus();
  if (!showing) await page.navigate(path);
}

async function renewSubscription({ oldSubscription, newSubscription }) {
  const subscription = newSubscription ??
    await registration.pushManager.subscribe(oldSubscription.options);
  const { endpoint, keys } = subscription.toJSON();
  await fetch("/notifications", {
    method: "POST",
    body: new URLSearchParams({ endpoint, ...keys }),
    headers: { "battleship-update": "1" },
  });
}
