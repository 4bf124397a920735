// How a page without script chooses a weapon, aims it and fires.

import assert from "node:assert/strict";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import { KNOWN_FLEET, plant, Player } from "@/tests/support/player.ts";

const site = useApp();

async function chargedDuel() {
  const player = new Player(site.url);
  const { id } = await player.start({ opponent: "easy", turns: "weapons" });
  await plant(site.kv, id, KNOWN_FLEET);
  await player.ready(id);
  await player.fire(id, "F1", "F2", "F3", "F4");
  let path = `/games/${id}`;
  return {
    async press(fields) {
      const { text } = await player.send(path);
      const previewed =
        text.match(/name="previewed"[^>]*?value(?:="([^"]*)")?/)[1] ?? "";
      const form = {
        ...await player.formOn(path),
        previewed,
        typed: "",
        ...fields,
      };
      path = (await player.send(`/games/${id}`, form)).headers.get("location");
      return (await player.send(path)).text;
    },
    fired: async () =>
      (await player.ok(`/games/${id}`)).shots.slice(4).map(({ weapon, cell }) =>
        weapon ?? cell
      ),
  };
}

const chosenIn = (html) =>
  html.match(/name="weapon"[^>]*?value="(\w+)" checked/)?.[1];

Deno.test("Enter on a weapon chooses it, and a typed square then fires it", async () => {
  const { press, fired } = await chargedDuel();
  assert.equal(
    chosenIn(await press({ fire: "", weapon: "airstrike" })),
    "airstrike",
  );
  assert.equal(
    chosenIn(await press({ fire: "", weapon: "airstrike", typed: "z9" })),
    "airstrike",
  );
  assert.deepEqual(await fired(), []);
  await press({ fire: "", weapon: "airstrike", typed: "b5" });
  assert.deepEqual(new Set(await fired()), new Set(["airstrike"]));
});

Deno.test("a torpedo fires at the second press in its row, and an airstrike only on its square", async () => {
  const { press, fired } = await chargedDuel();
  for (
    const [weapon, target] of [["airstrike", "D4"], ["airstrike", "D5"], [
      "torpedo",
      "D5",
    ], ["torpedo", "C4"]]
  ) {
    await press({ weapon, target });
  }
  assert.deepEqual(await fired(), []);
  await press({ weapon: "torpedo", target: "C5" });
  assert.deepEqual(new Set(await fired()), new Set(["torpedo"]));
});

Deno.test("a pressed square is fired at, and not what is left in the field", async () => {
  const { press, fired } = await chargedDuel();
  await press({ weapon: "", target: "G7", typed: "b5" });
  assert.deepEqual(await fired(), ["G7"]);
});

Deno.test("Salvo has one Fire button, which fires what is ticked and what is typed", async () => {
  const player = new Player(site.url);
  const { id } = await player.start({
    opponent: "easy",
    turns: "salvo",
    rules: "skirmish",
  });
  const { volley } = await player.ready(id);
  const { text } = await player.send(`/games/${id}?via=typing`);
  assert.equal(
    text.match(/<button[^>]*name="fire"[^>]*>/g).filter((it) =>
      !/aria-hidden/.test(it)
    ).length,
    1,
  );
  const squares = ["A1", "B2", "C3", "D4"].slice(0, volley);
  const view = await player.ok(`/games/${id}`, {
    fire: "",
    target: "A1",
    typed: squares.slice(1).join(" "),
  });
  assert.deepEqual(view.shots.map(({ cell }) => cell), squares);
});

Deno.test("the placing page guards against a second click only straight after a press", async () => {
  await using server = await startAppAt("2027-03-01T12:00Z", {}, true);
  const player = new Player(server.url);
  const { id } = await player.start({ opponent: "easy" });
  const isGuarded = async () =>
    /id="place"[^>]*guarded/.test((await player.send(`/games/${id}`)).text);
  assert.ok(await isGuarded());
  server.setClock("2027-03-01T12:00:01Z");
  assert.ok(!await isGuarded());
});
