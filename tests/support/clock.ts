// Preloaded into a server whose clock a test sets; see `startServerAt`.
const realNow = Date.now;
const file = Deno.env.get("CLOCK_FILE");
Date.now = () => realNow() + Number(Deno.readTextFileSync(file));
