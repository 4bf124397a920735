// The floor: a bare server that does one KV get and one checked commit.
const kv = await Deno.openKv(Deno.env.get("BATTLESHIP_DB"));

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) =>
    console.log(`It is at http://127.0.0.1:${port}/ (floor)`),
}, async (request) => {
  const id = request.url.split("/games/")[1] ?? crypto.randomUUID();
  const entry = await kv.get([id]);
  const shots = (entry.value ?? 0) + 1;
  await kv.atomic().check(entry).set([id], shots).commit();
  return Response.json({ id, shots });
});
