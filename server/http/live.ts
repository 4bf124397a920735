import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Changes } from "@/server/store/changes.ts";
import type { Key } from "@/server/store/table.ts";
import { STREAM_LIFETIME_MS } from "@/server/store/tables.ts";

// Deno Deploy may stop an instance that has sent nothing for 5 s.
const HEARTBEAT_MS = 4000;
const MAX_STREAMS = 2000;
const MAX_PER_ADDRESS = 400;
const MAX_PER_PLAYER = 8;

/** What happens on the server while a stream is open. */
export interface StreamHooks {
  onOpen?(): unknown;
  onHeartbeat?(version: string): unknown;
  onClose?(): unknown;
}

/** A stored key whose changes a stream reports. */
export interface Topic extends StreamHooks {
  /**
   * The type of its events. The topic without a name is also sent as the
   * heartbeat.
   */
  name?: string;
  key: Key;
  /**
   * Turns the stored value into a string that changes when the page should
   * refresh. Undefined ends the stream.
   */
  versionOf(value: unknown): string | undefined;
  /** A label by which `isOpenFor` finds the stream. */
  tag?: string;
}

interface Stream {
  readonly player: string;
  readonly address: string;
  readonly topics: Topic[];
  close(): void;
}

const encoder = new TextEncoder();

/**
 * Server-sent events that tell open pages when to refresh. Each event holds the
 * latest version rather than a change, so a reconnected stream misses nothing.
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
    { player, address }: RequestContext,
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
        const lifetime = setTimeout(close, STREAM_LIFETIME_MS);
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

  /** Whether this process has an open stream with a topic that has this tag. */
  isOpenFor(tag: string): boolean {
    return [...this.#streams].some(({ topics }) =>
      topics.some((it) => it.tag === tag)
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
    let version: string | undefined;
    const tell = (): void =>
      send(`${topic.name ? `event: ${topic.name}\n` : ""}data: ${version}`);
    const heartbeat = topic.name ? undefined : setInterval(() => {
      if (version === undefined) return;
      tell();
      topic.onHeartbeat?.(version);
    }, HEARTBEAT_MS);
    const unsubscribe = this.#changes.subscribe(topic.key, (value) => {
      const next = versionOrNone(topic, value);
      if (next === undefined) return queueMicrotask(close);
      if (next === version) return;
      version = next;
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
 * A damaged record ends its own stream, and must not break the other streams.
 */
function versionOrNone(topic: Topic, value: unknown): string | undefined {
  try {
    return topic.versionOf(value);
  } catch {
    return undefined;
  }
}
