// Plays one solo game by JSON, always at the cell that a hint names.
//
//   deno run --allow-net examples/play.ts http://127.0.0.1:8000
interface View {
  id: string;
  status: string;
  guesses: number;
  shots: { cell: string; result: string }[];
  hint?: { cell: string };
}

const site = Deno.args[0] ?? "http://127.0.0.1:8000";
let cookie = "";

async function post(
  path: string,
  fields: Record<string, string> = {},
): Promise<View> {
  const response = await fetch(new URL(path, site), {
    method: "POST",
    headers: { accept: "application/json", cookie },
    body: new URLSearchParams(fields),
  });
  // The first answer's cookie is what makes the game this program's own.
  cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
  const body = await response.json();
  if (!response.ok) throw new Error(body.error.message);
  return body;
}

let game = await post("/games", { rules: "classic" });
while (game.status === "playing") {
  const { hint } = await post(`/games/${game.id}/hint`);
  game = await post(`/games/${game.id}`, { target: hint!.cell });
  const { cell, result } = game.shots.at(-1)!;
  console.log(cell, result);
}
console.log(`${game.status} in ${game.guesses} shots`);
