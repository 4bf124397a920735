import assert from "node:assert/strict";
import { useApp } from "@/tests/support/app.ts";
import {
  KNOWN_FLEET,
  plant,
  Player,
  statusIn,
} from "@/tests/support/player.ts";

const site = useApp();
const RUSSIAN = { "accept-language": "ru-RU,ru;q=0.9,en;q=0.8" };
const TYPED = { fire: "", rows: "АБВГДЕЖЗИКЛМ" };
const langOf = ({ text }) => text.match(/<html lang="([^"]+)"/)[1];

Deno.test("the language is the browser's favourite among ours", async () => {
  const cases = {
    "": "en-GB",
    "*": "en-GB",
    "ja, ko;q=0.5": "en-GB",
    "constructor": "en-GB",
    "es-MX": "es",
    "ja,FR-ca;q=0.8,en;q=0.7": "fr",
    "en;q=0.3, de": "de",
    "pt-PT": "pt-BR",
    "ru;q=0, zh-CN;q=0.1": "zh-Hans",
  };
  for (const [header, expected] of Object.entries(cases)) {
    for (const path of ["/", "/nowhere"]) {
      const page = await new Player(site.url).send(path, undefined, {
        "accept-language": header,
      });
      assert.equal(langOf(page), expected, header);
    }
  }
});

Deno.test("a chosen language wins, and the switch leads only to this site", async () => {
  const player = new Player(site.url);
  const backs = {
    "/help?a=1": "/help?a=1",
    "https://elsewhere.example/x": "/",
    "//elsewhere.example": "/",
    "/.//elsewhere.example": "/",
    "/\\elsewhere.example": "/",
  };
  for (const [back, expected] of Object.entries(backs)) {
    const { headers } = await player.send("/language", {
      language: "de",
      back,
    });
    assert.equal(headers.get("location"), expected);
    player.otherCookies = headers.getSetCookie().at(-1).split(";")[0];
  }
  assert.equal(langOf(await player.send("/", undefined, RUSSIAN)), "de");
  assert.equal(
    await player.refusal("/language", { language: "xx" }),
    "422 invalid_field",
  );
});

Deno.test("a page holds no other language, and no script holds any", async () => {
  const player = new Player(site.url);
  const { text } = await player.send("/", undefined, RUSSIAN);
  assert.match(text, /Нет сети/);
  assert.doesNotMatch(text, /No connection|Keine Verbindung|ships are hiding/);
  const paths = new Set(text.match(/\/[\w/.-]+\.js\b/g));
  assert.ok(paths.size > 0);
  for (const path of paths) {
    const script = await player.send(path);
    assert.equal(script.status, 200);
    assert.doesNotMatch(script.text, /Keine Verbindung|No connection/);
  }
});

/** What a Russian page says to these fields, and the shots that they fired. */
async function sendInRussian(fields) {
  const player = new Player(site.url);
  const { id } = await player.start();
  await plant(site.kv, id, KNOWN_FLEET);
  const answer = await player.send(`/games/${id}`, fields, RUSSIAN);
  const { shots } = await player.ok(`/games/${id}`);
  return shots.map(({ cell }) => cell).join() || statusIn(answer.text);
}

Deno.test("cells typed on a Russian page are read by its letters", async () => {
  const cases = {
    "Д5": "E5",
    "В5": "C5",
    " 10-к ": "J10",
    "и1": "I1",
    // Latin letters that look like these rows'.
    "b5": "C5",
    "E5": "F5",
    "Й5": "Строки Й нет. Вводите русские буквы, как слева от поля.",
    "е\u03085": "Строки Ё нет. Вводите русские буквы, как слева от поля.",
    "D5": "Строки D нет. Вводите русские буквы, как слева от поля.",
    "Л5": "Строки Л нет. Клетки — от А1 до К10.",
    "Ж": "К Ж нужен номер столбца. Клетки — от А1 до К10.",
    "мимо": "Клетка — это буква и число, от А1 до К10.",
  };
  for (const [target, expected] of Object.entries(cases)) {
    assert.equal(await sendInRussian({ typed: target, ...TYPED }), expected);
  }
  assert.equal(await sendInRussian({ target: "B5" }), "B5");
  assert.equal(await sendInRussian({ target: "В5" }), "C5");
});

Deno.test("so are a first shot, the daily's, a ship's place and a volley", async () => {
  const player = new Player(site.url);
  const typed = { typed: "д5", ...TYPED };
  for (const path of ["/games", "/daily"]) {
    const { headers } = await player.send(path, typed, RUSSIAN);
    const { shots } = await player.ok(headers.get("location"));
    assert.equal(shots[0].cell, "E5");
  }

  const { id } = await player.start({ opponent: "easy", turns: "salvo" });
  await plant(site.kv, id, KNOWN_FLEET, 0);
  const move = { ship: "carrier", at: "е1", direction: "across" };
  const moved = await player.send(`/games/${id}/fleet`, move, RUSSIAN);
  assert.equal(moved.status, 303);
  const page = await player.send(`/games/${id}`, undefined, RUSSIAN);
  assert.match(page.text, /авианосец, Е1–Е5/);
  await player.ready(id);
  await player.send(
    `/games/${id}`,
    { typed: "а1 б2, в3 г4 к10", ...TYPED },
    RUSSIAN,
  );
  const { shots } = await player.ok(`/games/${id}`);
  assert.equal(shots.map(({ cell }) => cell).join(), "A1,B2,C3,D4,J10");
});

Deno.test("JSON keeps its English, its cells and its readings in any language", async () => {
  const player = new Player(site.url);
  const { id } = await player.start();
  player.otherCookies = "battleship-language=ru";
  const fire = async (target) =>
    JSON.parse(
      (await player.send(`/games/${id}`, { target, via: "typing" }, {
        ...RUSSIAN,
        accept: "application/json",
      })).text,
    );
  assert.equal((await fire("В5")).shots[0].cell, "B5");
  assert.deepEqual((await fire("Д5")).error, {
    code: "invalid_cell",
    message: "A cell is one letter and one number. Use A1 to J10.",
  });
});
