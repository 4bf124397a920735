import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import type { Changes } from "../store/changes.ts";

// Deno Deploy may stop an instance that has sent nothing for 5 s.
const HEARTBEAT_MS = 4000;
const MAX_STREAMS = 2000;
const MAX_PER_ADDRESS = 400;
const MAX_PER_PLAYER = 8;

/** A stream whose reader vanished without a word is freed after this long. */
export const LIFETIME_MS = 15 * 60_000;

/** Something that a stream follows. */
export interface Topic {
  /** The type of its events. The one without a name is also the heartbeat. */
  name?: string;
  key: Deno.KvKey;
  /**
   * A text that changes with what the reader may see; undefined ends the
   * stream.
   */
  stampOf(value: unknown): string | undefined;
  /** For `isOpenFor`. */
  owner?: string;
  onOpen?(): unknown;
  onHeartbeat?(stamp: string): unknown;
  onClose?(): unknown;
}

interface Stream {
  readonly player: string;
  readonly address: string;
  readonly topics: Topic[];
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

  /** An event stream on these topics. */
  open(
    topics: Topic[],
    { player, address }: Visit,
    request: Request,
  ): Response {
    // Nobody would read or cancel a stream opened for a HEAD request.
    if (request.method === "HEAD") return new Response();
    this.#refuseIfFull(player, address);
    let forget: () => boolean;
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        const close = (): void => void (forget() && controller.close());
        const send = (text: string): void =>
          controller.enqueue(encoder.encode(`${text}\n\n`));
        const stream = { player, address, topics, close };
        this.#streams.add(stream);
        send("retry: 500");
        const lifetime = setTimeout(close, LIFETIME_MS);
        const stops = topics.map((topic) => this.#follow(topic, send, close));
        forget = () => {
          if (!this.#streams.delete(stream)) return false;
          clearTimeout(lifetime);
          for (const stop of stops) stop();
          return true;
        };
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

  /** Whether this process holds a stream with a topic of this owner. */
  isOpenFor(owner: string): boolean {
    return [...this.#streams].some(({ topics }) =>
      topics.some((it) => it.owner === owner)
    );
  }

  /** Ends every stream; browsers then reconnect to whichever server is up. */
  closeAll(): void {
    for (const stream of this.#streams) stream.close();
  }

  #follow(
    topic: Topic,
    send: (text: string) => void,
    close: () => void,
  ): () => void {
    let stamp: string | undefined;
    const tell = (): void =>
      send(`${topic.name ? `event: ${topic.name}\n` : ""}data: ${stamp}`);
    const heartbeat = topic.name ? undefined : setInterval(() => {
      if (stamp === undefined) return;
      tell();
      topic.onHeartbeat?.(stamp);
    }, HEARTBEAT_MS);
    const unsubscribe = this.#changes.subscribe(topic.key, (value) => {
      const next = stampOrNone(topic, value);
      if (next === undefined) return queueMicrotask(close);
      if (next === stamp) return;
      stamp = next;
      tell();
    });
    topic.onOpen?.();
    return () => {
      clearInterval(heartbeat);
      unsubscribe();
      topic.onClose?.();
    };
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

/**
 * One unreadable record must not silence the streams that are told after it.
 */
function stampOrNone(topic: Topic, value: unknown): string | undefined {
  try {
    return topic.stampOf(value);
  } catch {
    return undefined;
  }
}
