/** Opens a game's event stream. */
export function openEvents(player, id) {
  return openStream(player, `/games/${id}/events`);
}

/** Opens any event stream; `next()` gives each event's data in turn. */
export async function openStream(player, path) {
  const response = await fetch(player.url + path, {
    headers: { cookie: player.cookie },
  });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  return {
    status: response.status,
    /** Undefined once the server has ended the stream. */
    async next() {
      while (true) {
        const event = text.match(/^data: (.*)\n\n/m);
        if (event) {
          text = text.slice(event.index + event[0].length);
          return event[1];
        }
        const { value, done } = await reader.read();
        if (done) return undefined;
        text += value;
      }
    },
    [Symbol.asyncDispose]: () => reader.cancel(),
  };
}
