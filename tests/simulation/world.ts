// The simulated site: a store, a clock, two server processes and six browsers.

import { secureRandom, seededRandom } from "@/engine/random.ts";
import { decodeGame } from "@/server/games/load.ts";
import { newSecret } from "@/server/identity/cookie.ts";
import { Device, Refused } from "@/tests/simulation/device.ts";

const ZONES = ["UTC", "America/Los_Angeles", "Pacific/Kiritimati"];

/** The browsers. Each starts as a player of its own. */
export const NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"];

export class World {
  time = Date.parse("2027-03-10T09:00Z");
  now = () => this.time;
  /** What the servers have logged. */
  log = "";
  /** Whether each post is sent twice. */
  repeats = false;
  oldCookies = [];
  #notes = new Map();

  static async create(seed, processes) {
    const world = new World();
    world.random = seededRandom(seed);
    seedCrypto(seededRandom(`crypto ${seed}`));
    world.kv = await Deno.openKv(":memory:");
    world.processes = processes;
    world.devices = NAMES.map((name, at) =>
      new Device(world, name, ZONES[at % ZONES.length], newSecret())
    );
    await world.settle();
    return world;
  }

  /** A list that lasts for the run, such as the links that people have made. */
  notes(name) {
    if (!this.#notes.has(name)) this.#notes.set(name, []);
    return this.#notes.get(name);
  }

  /**
   * One of some items, most often the latest. Ends the action if there is none.
   */
  choose(items) {
    if (items.length === 0) throw new Refused("nothing to choose from");
    return items.at(-1 - Math.floor(this.random() ** 3 * items.length));
  }

  /** Lets background work end and a second pass, and revives dead processes. */
  async settle() {
    for (const process of this.processes) await process.idle();
    for (const process of this.processes) process.restart(this);
    this.time += 1000;
  }

  /** Everything in the store, as the rules read it. */
  async snapshot() {
    const entries = await Array.fromAsync(
      this.kv.list({ prefix: [] }, { batchSize: 500 }),
    );
    const under = (...prefix) =>
      entries.filter(({ key }) => prefix.every((it, at) => key[at] === it));
    const games = under("game").map(({ key, value }) =>
      decodeGame(this.processes[0].services, key[1], value)
    );
    const sessions = new Map(
      under("session").map((it) => [it.key[1], it.value]),
    );
    const players = Map.groupBy(
      [...this.devices, ...this.oldCookies],
      ({ session }) => sessions.get(session)?.player ?? session,
    );
    return { entries, under, games, players };
  }

  async [Symbol.asyncDispose]() {
    await this.settle();
    this.kv.close();
  }
}

/** Makes the server's ids and fleets follow from the seed too. */
function seedCrypto(random) {
  let draws = 0;
  crypto.getRandomValues = (array) => {
    draws++;
    for (let at = 0; at < array.length; at++) array[at] = random() * 2 ** 32;
    return array;
  };
  crypto.randomUUID = () => String(random());
  // Use up the numbers that `secureRandom` drew for the run before.
  while (draws === 0) secureRandom();
}
