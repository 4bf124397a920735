// Preloaded into a server whose clock a test sets. Its posts go to the loopback
// push service, and its scheduled job runs several times a second.
const standIn = Deno.env.get("PUSH_STAND_IN");
const realFetch = fetch;

globalThis.fetch = (url, init) =>
  standIn
    ? realFetch(standIn + new URL(url).pathname, init)
    : Promise.reject(new Error("No push service"));
Object.defineProperty(Deno, "cron", {
  value: (_name, _schedule, job) => standIn && setInterval(job, 150),
});
