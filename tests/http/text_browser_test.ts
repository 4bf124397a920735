import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { findProgram, needs } from "@/tests/support/needs.ts";
import { KNOWN_FLEET, plant, Player } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

needs("w3m", findProgram("w3m"))(
  "a text browser shows each state by its own mark",
  async () => {
    const player = new Player(site.url);
    const { id } = await player.start();
    await plant(site.kv, id, KNOWN_FLEET);
    await player.fire(id, "A1", "A2", "A3", "A4", "B1");
    const input = (await player.send("/")).text;
    const text = spawnSync("w3m", ["-dump", "-T", "text/html", "-cols", "80"], {
      input,
    }).stdout.toString();
    const row = (letter) =>
      text.match(new RegExp(`^${letter} (.*)`, "m"))[1].replace(/[[\] ]/g, "");
    assert.deepEqual([row("A"), row("B")], ["###.~~~~~~", "*~~~~~~~~~"]);
  },
);
