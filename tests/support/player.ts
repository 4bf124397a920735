import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { formatCell } from "@/engine/cell.ts";
import { placementCells } from "@/engine/placement.ts";
import { parseFleet } from "@/server/store/game_text.ts";

/** The header by which a page asks for an update of itself. */
export const UPDATE = { "battleship-update": "1" };

/** An HTTP client with a cookie of its own. */
export class Player {
  cookie = "";

  constructor(url) {
    this.url = url;
  }

  /** The hash under which the store knows this player. */
  get id() {
    return createHash("sha256").update(this.cookie.split("=")[1])
      .digest("base64url").slice(0, 22);
  }

  /** A GET, or with `fields` a form post. It follows no redirect. */
  async send(path, fields, headers = {}) {
    const response = await fetch(this.url + path, {
      method: fields ? "POST" : "GET",
      body: fields && new URLSearchParams(fields),
      headers: {
        cookie: [this.cookie, this.otherCookies].filter(Boolean).join("; "),
        ...headers,
      },
      redirect: "manual",
    });
    const cookie = response.headers.getSetCookie().find((it) =>
      /^(__Host-)?battleship=/.test(it)
    );
    if (cookie) this.cookie = cookie.split(";")[0];
    const text = await response.text();
    return { status: response.status, headers: response.headers, text };
  }

  async json(path, fields) {
    const answer = await this.send(path, fields, {
      accept: "application/json",
    });
    return { ...answer, body: JSON.parse(answer.text) };
  }

  /** The JSON of a request that must succeed. */
  async ok(path, fields) {
    const { status, body, text } = await this.json(path, fields);
    assert.ok(status === 200 || status === 201, `${path}: ${status} ${text}`);
    return body;
  }

  /** The status and code of a request that is expected to be refused. */
  async refusal(path, fields) {
    const { status, body } = await this.json(path, fields);
    return `${status} ${body.error?.code}`;
  }

  /**
   * The hidden fields of a page's first form, or of the one with this action.
   */
  async formOn(path, action = "") {
    const { text } = await this.send(path);
    const form = text.split("<form").slice(1).find((it) =>
      it.split(">")[0].includes(action)
    );
    const inputs = form.split("</form>")[0].matchAll(
      /type="hidden" name="(\w+)" value="([^"]*)"/g,
    );
    return Object.fromEntries(
      [...inputs].map(([, name, value]) => [name, value]),
    );
  }

  start(fields = {}) {
    return this.ok("/games", { rules: "classic", ...fields });
  }

  /** Fires at each cell in turn, and gives the last view. */
  async fire(id, ...targets) {
    let view;
    for (const target of targets) {
      view = await this.ok(`/games/${id}`, { target });
    }
    return view;
  }

  ready(id) {
    return this.ok(`/games/${id}/fleet`, { action: "ready" });
  }
}

/** A game between two new players, both ready; `first` has the turn. */
export async function friendGame(url, fields = {}, guestUrl = url) {
  const [host, guest] = [new Player(url), new Player(guestUrl)];
  const { id, invite, youStart } = await host.start({
    opponent: "friend",
    ...fields,
  });
  await guest.ok(invite, {});
  await host.ready(id);
  await guest.ready(id);
  const [first, second] = youStart ? [host, guest] : [guest, host];
  return { id, host, guest, first, second, firstSeat: youStart ? 0 : 1 };
}

/** Every cell's name, row by row. */
export function allCells(size = 10) {
  return Array.from(
    { length: size * size },
    (_, index) => formatCell({ x: index % size, y: Math.floor(index / size) }),
  );
}

function arrangement({ events }, seat) {
  return events.find(({ type, side }) => type === "arranged" && side === seat);
}

/** The cells of a seat's fleet, read from the store as no player can. */
export async function peek(kv, id, seat = 1) {
  const { value } = await kv.get(["game", id]);
  return parseFleet(arrangement(value, seat).fleet).flatMap(placementCells).map(
    formatCell,
  );
}

/** Cells that hold no ship of that seat. */
export async function water(kv, id, seat = 1, size = 10) {
  const ships = await peek(kv, id, seat);
  return allCells(size).filter((cell) => !ships.includes(cell));
}

/** Replaces a seat's fleet in the store. */
export async function plant(kv, id, fleet, seat = 1) {
  const { value } = await kv.get(["game", id]);
  arrangement(value, seat).fleet = fleet;
  await kv.set(["game", id], value);
}

/** A classic fleet with its cruiser on A1–A3 and its submarine on B1–B3. */
export const KNOWN_FLEET = ["J1-J5", "H1-H4", "A1-A3", "B1-B3", "D9-E9"];

/** The text of a page's status line. */
export function statusIn(html) {
  return html.match(/role="status"[^>]*>(.*?)<\/p>/)?.[1].replace(
    /<[^>]*>/g,
    "",
  ).trim();
}

/** An answer without what is drawn anew each time, or is a salted hash. */
export function withoutChance(text) {
  return text.replace(
    /nonce="\w+"|~page-\w+|(?<=start\\?" value=\\?"|start=)\w+|[0-9a-f]{64}|(?<=fingerprint )\w{8}/g,
    "",
  )
    // The marks sum up the parts beside them, fingerprints and all.
    .replace(/"checksums":"[\w ]*"/, "");
}

/** Wins a hunt, after this many misses. */
export async function clearGame(kv, player, id, misses = 0) {
  return player.fire(
    id,
    ...(await water(kv, id)).slice(0, misses),
    ...await peek(kv, id),
  );
}

/** Makes a device the same player as the owner. */
export async function linkDevice(owner, device) {
  await device.ok((await owner.ok("/devices", {})).link, {});
}

/** All that a store holds, as text to search. */
export async function storedText(kv) {
  return JSON.stringify(
    await Array.fromAsync(kv.list({ prefix: [] })),
    (_, value) => typeof value === "bigint" ? String(value) : value,
  );
}
