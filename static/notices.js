// The service worker. It shows notifications and opens their games, and does nothing
// else: it has no `fetch` listener, so pages never pass through it.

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

async function openGame(path) {
  const pages = await clients.matchAll({
    type: "window",
    includeUncontrolled: true,
  });
  const open = pages.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : clients.openWindow(path));
}
