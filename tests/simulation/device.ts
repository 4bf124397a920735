import assert from "node:assert/strict";
import { pick } from "@/engine/random.ts";
import { withDeadline } from "@/server/deadline.ts";
import { sessionId } from "@/server/identity/sessions.ts";

// Long enough for a busy machine. Only a request that hangs takes this long.
const PATIENCE_MS = 15_000;

/** Thrown when a request is refused, which ends its action. */
export class Refused extends Error {}

/** One browser: its cookies and its time zone. */
export class Device {
  constructor(world, name, zone, secret) {
    Object.assign(this, { world, name, zone, secret });
    this.cookies = new Map([["battleship-zone", encodeURIComponent(zone)]]);
  }

  get session() {
    return sessionId(this.secret);
  }

  /** The id of the player whom this browser stands for in the store. */
  async player() {
    const { value } = await this.world.kv.get(["session", this.session]);
    return value?.player ?? this.session;
  }

  /** Asks for JSON, with a GET or, given `fields`, a post. */
  async ask(path, fields) {
    return JSON.parse(await this.#send(path, fields, "application/json"));
  }

  /** Loads a page, and gives its HTML. */
  page(path) {
    return this.#send(path, undefined, "text/html");
  }

  async #send(path, fields, accept) {
    const { world } = this;
    const body = fields && { ...fields, key: String(world.random()) };
    // A repeated post goes to both processes at once, with one key.
    const processes = body && world.repeats
      ? world.processes
      : [pick(world.processes, world.random)];
    const [{ status, text }] = await Promise.all(
      processes.map((it) => this.#fetch(it, path, body, accept)),
    );
    if (status >= 400) throw new Refused(`${path}: ${text}`);
    return text;
  }

  async #fetch(process, path, body, accept) {
    const { secret } = this;
    const cookie = [["battleship", secret], ...this.cookies]
      .map((it) => it.join("=")).join("; ");
    const response = await withDeadline(
      fetch(process.url + path, {
        method: body ? "POST" : "GET",
        body: body && new URLSearchParams(body),
        headers: { accept, cookie },
      }),
      PATIENCE_MS,
      () => new Error(`${path} was never answered`),
    );
    const { status, headers } = response;
    const text = await response.text();
    const mayFail = process.isDead ||
      /being erased|just been linked/.test(text);
    assert.ok(
      status < 500 || status === 503 && mayFail,
      `${path} answered ${status}: ${text.slice(0, 200)} ${this.world.log}`,
    );
    for (const line of headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      if (name !== "battleship") this.cookies.set(name, value);
      else if (value !== secret) this.#replaceCookie(value);
    }
    return { status, text };
  }

  /** A request that was under way may still store something for the old one. */
  #replaceCookie(secret) {
    const { world, name, zone } = this;
    world.oldCookies.push(new Device(world, `old ${name}`, zone, this.secret));
    this.secret = secret;
  }
}
