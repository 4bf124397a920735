/** The browsers' push services. The server posts to no other host. */
export const PUSH_HOSTS = [
  "fcm.googleapis.com",
  // Chromium's builds other than the stable one.
  "jmt17.google.com",
  "updates.push.services.mozilla.com",
  "*.push.apple.com",
  "*.notify.windows.com",
];

/** Whether an address is at one of them, by https and on its usual port. */
export function isPushService(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== "https:" || url.port || url.username || url.password) {
    return false;
  }
  return PUSH_HOSTS.some((host) =>
    host.startsWith("*")
      ? url.hostname.endsWith(host.slice(1))
      : url.hostname === host
  );
}
