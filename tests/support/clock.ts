// Preloaded into a server whose clock a test sets; see `startServerAt`.
const realNow = Date.now;
const file = Deno.env.get("CLOCK_FILE");
Date.now = () => {
  const { time, setAt } = JSON.parse(Deno.readTextFileSync(file));
  return setAt ? time + realNow() - setAt : time;
};
