import { setTimeout as sleep } from "node:timers/promises";
import type { Side } from "../../engine/match/terms.ts";
import { logError } from "../log.ts";
import { Refusal } from "../refusal.ts";
import { keys } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import { decodeGame, type LoadedGame, type SeatedGame } from "./load.ts";
import { opponentStamp, viewOf } from "./view.ts";

const POLL_MS = 250;
const HEARTBEAT_MS = 20_000;
// A stream whose reader vanished without a word is freed after this long.
const LIFETIME_MS = 15 * 60_000;
const MAX_STREAMS = 2000;
const MAX_PER_ADDRESS = 400;
const MAX_PER_PLAYER = 8;

interface Stream {
  readonly id: string;
  readonly side: Side;
  readonly player: string;
  readonly address: string;
  readonly openedAt: number;
  readonly controller: ReadableStreamDefaultController<Uint8Array>;
  /** The version of its game's pulse at which the game was last read. */
  pulse?: string | null;
  stamp?: string;
  sentAt: number;
}

const encoder = new TextEncoder();

/**
 * Tells open pages, by server-sent events, that the other side has acted.
 *
 * `kv.watch` on a file does not see other processes, so this polls. Each
 * commit to a friend game also writes one of 16 pulse keys; only those are
 * polled, and games are read only when their pulse has moved. An event holds
 * the latest stamp, not a change, so a reconnected stream misses nothing.
 */
export class LiveUpdates {
  readonly #store: Store;
  readonly #limitsAddresses: boolean;
  readonly #streams = new Set<Stream>();
  #polling = false;

  constructor(store: Store, limitsAddresses: boolean) {
    this.#store = store;
    this.#limitsAddresses = limitsAddresses;
  }

  /** An event stream for one seat of a game. */
  open(
    { id, side }: SeatedGame,
    { player, address }: { player: string; address: string },
  ): Response {
    this.#refuseIfFull(player, address);
    let stream: Stream;
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        const now = Date.now();
        const times = { openedAt: now, sentAt: now };
        stream = { id, side, player, address, controller, ...times };
        this.#streams.add(stream);
        controller.enqueue(encoder.encode("retry: 500\n\n"));
      },
      cancel: () => void this.#streams.delete(stream),
    });
    if (!this.#polling) void this.#pollWhileOpen();
    return new Response(body, {
      headers: {
        "content-type": "text/event-stream",
        "x-accel-buffering": "no",
      },
    });
  }

  /** Ends every stream; browsers then reconnect to whichever server is up. */
  closeAll(): void {
    for (const stream of this.#streams) this.#close(stream);
  }

  #refuseIfFull(player: string, address: string): void {
    let ofPlayer = 0;
    let ofAddress = 0;
    for (const stream of this.#streams) {
      if (stream.player === player) ofPlayer++;
      if (stream.address === address && this.#limitsAddresses) ofAddress++;
    }
    if (
      this.#streams.size >= MAX_STREAMS || ofPlayer >= MAX_PER_PLAYER ||
      ofAddress >= MAX_PER_ADDRESS
    ) {
      throw new Refusal({ reason: "busy.streams" });
    }
  }

  async #pollWhileOpen(): Promise<void> {
    this.#polling = true;
    while (this.#streams.size > 0) {
      try {
        await this.#poll();
      } catch (error) {
        // The store has logged its own failures; the next poll catches up.
        if (!(error instanceof Refusal)) logError("live updates", error);
      }
      await sleep(POLL_MS);
    }
    this.#polling = false;
  }

  async #poll(): Promise<void> {
    const now = Date.now();
    for (const stream of this.#streams) {
      if (now - stream.openedAt > LIFETIME_MS) this.#close(stream);
      else if (now - stream.sentAt > HEARTBEAT_MS) this.#send(stream);
    }
    const groups = [
      ...Map.groupBy(this.#streams, ({ id }) => keys.pulse(id).at(-1)).values(),
    ];
    const pulses = await this.#store.entries(
      groups.map(([{ id }]) => keys.pulse(id)),
    );
    await Promise.all(groups.map((streams, index) => {
      const pulse = pulses[index].versionstamp;
      return this.#catchUp(streams.filter((it) => it.pulse !== pulse), pulse);
    }));
  }

  async #catchUp(streams: Stream[], pulse: string | null): Promise<void> {
    const byGame = [...Map.groupBy(streams, ({ id }) => id)];
    const entries = await this.#store.entries(
      byGame.map(([id]) => keys.game(id)),
    );
    byGame.forEach(([id, watchers], index) => {
      const game = decodeOrNull(id, entries[index].value);
      for (const stream of watchers) {
        stream.pulse = pulse;
        const view = game && viewOf({ ...game, side: stream.side });
        const stamp = view && opponentStamp(view);
        if (!stamp) this.#close(stream);
        else if (stream.stamp !== stamp) {
          stream.stamp = stamp;
          this.#send(stream);
        }
      }
    });
  }

  #send(stream: Stream): void {
    if (!this.#streams.has(stream) || !stream.stamp) return;
    stream.sentAt = Date.now();
    stream.controller.enqueue(encoder.encode(`data: ${stream.stamp}\n\n`));
  }

  #close(stream: Stream): void {
    if (this.#streams.delete(stream)) stream.controller.close();
  }
}

/** One unreadable game must not silence the others that share its pulse. */
function decodeOrNull(id: string, value: unknown): LoadedGame | null {
  try {
    return decodeGame(id, value);
  } catch {
    return null;
  }
}
