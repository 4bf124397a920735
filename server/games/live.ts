import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import type { Changes } from "../store/changes.ts";

const HEARTBEAT_MS = 10_000;
// A stream whose reader vanished without a word is freed after this long.
const LIFETIME_MS = 15 * 60_000;
const MAX_STREAMS = 2000;
const MAX_PER_ADDRESS = 400;
const MAX_PER_PLAYER = 8;

/** What a stream follows. */
export interface Topic {
  key: Deno.KvKey;
  /** A text that changes with what the reader may see; undefined ends the stream. */
  stampOf(value: unknown): string | undefined;
}

interface Stream {
  readonly player: string;
  readonly address: string;
  close(): void;
}

const encoder = new TextEncoder();

/**
 * Tells open pages, by server-sent events, that they are behind. An event holds
 * the latest stamp, not a change, so a reconnected stream misses nothing.
 */
export class LiveUpdates {
  readonly #changes: Changes;
  readonly #limitsAddresses: boolean;
  readonly #streams = new Set<Stream>();

  constructor(changes: Changes, limitsAddresses: boolean) {
    this.#changes = changes;
    this.#limitsAddresses = limitsAddresses;
  }

  /** An event stream on a topic. */
  open(topic: Topic, { player, address }: Visit): Response {
    this.#refuseIfFull(player, address);
    const cleanUps: (() => void)[] = [];
    let stream: Stream;
    const forget = (): boolean => {
      for (const cleanUp of cleanUps) cleanUp();
      return this.#streams.delete(stream);
    };
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        stream = {
          player,
          address,
          close: () => forget() && controller.close(),
        };
        this.#streams.add(stream);
        let stamp: string | undefined;
        const send = (text: string): void =>
          controller.enqueue(encoder.encode(`${text}\n\n`));
        const heartbeat = setInterval(
          () => stamp && send(`data: ${stamp}`),
          HEARTBEAT_MS,
        );
        const lifetime = setTimeout(stream.close, LIFETIME_MS);
        send("retry: 500");
        cleanUps.push(
          () => clearInterval(heartbeat),
          () => clearTimeout(lifetime),
          this.#changes.subscribe(topic.key, (value) => {
            const next = stampOrNone(topic, value);
            if (next === undefined) return queueMicrotask(stream.close);
            if (next !== stamp) send(`data: ${next}`);
            stamp = next;
          }),
        );
      },
      cancel: () => void forget(),
    });
    return new Response(body, {
      headers: {
        "content-type": "text/event-stream",
        "x-accel-buffering": "no",
      },
    });
  }

  /** Ends every stream; browsers then reconnect to whichever server is up. */
  closeAll(): void {
    for (const stream of this.#streams) stream.close();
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
}

/** One unreadable record must not silence the streams that are told after it. */
function stampOrNone(topic: Topic, value: unknown): string | undefined {
  try {
    return topic.stampOf(value);
  } catch {
    return undefined;
  }
}
