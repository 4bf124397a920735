// The game's sounds, made from noise and tones, so that no file is loaded.

export type Sound =
  | "miss"
  | "hit"
  | "sunk"
  | "struck"
  | "wrecked"
  | "lastShip"
  | "won"
  | "lost"
  | "call"
  | "airstrike"
  | "torpedo";

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** Call this from a press: browsers allow sound only after one. */
export function wakeSound(): void {
  context ??= globalThis.AudioContext && new AudioContext();
  // An iPhone leaves it "interrupted" after another app has had the sound.
  if (context && context.state !== "running") void context.resume();
}

/** Chimes on a page that may have made no sound yet. Browsers allow it if the site has been pressed on. */
export function chime(): void {
  const askedAt = performance.now();
  wakeSound();
  // If it takes a press to wake the sound, the chime would come too late.
  context?.resume().then(() =>
    performance.now() - askedAt < 1000 && playSound("call", 0)
  );
}

/**
 * Plays a sound after this many seconds. Before the first press it does
 * nothing.
 */
export function playSound(sound: Sound, delay: number): void {
  if (context?.state !== "running") return;
  const at = context.currentTime + delay;
  switch (sound) {
    case "miss":
      rush(context, at, { from: 2400, to: 500, seconds: 0.3, volume: 0.18 });
      return tone(context, at, {
        from: 520,
        to: 180,
        seconds: 0.12,
        volume: 0.1,
      });
    case "hit":
      rush(context, at, { from: 1400, to: 90, seconds: 0.45, volume: 0.55 });
      return tone(context, at, {
        from: 140,
        to: 45,
        seconds: 0.35,
        volume: 0.4,
      });
    case "sunk":
      for (const later of [0, 0.12, 0.26]) playSound("hit", delay + later);
      return tone(context, at + 0.2, {
        from: 220,
        to: 55,
        seconds: 0.9,
        volume: 0.2,
      });
      // A hit on the player rings the hull, and a sinking ends in a long groan.
    case "struck":
      playSound("hit", delay);
      return tone(context, at, {
        from: 740,
        to: 690,
        seconds: 0.5,
        volume: 0.2,
      });
    case "wrecked":
      for (const later of [0, 0.15]) playSound("struck", delay + later);
      return tone(context, at + 0.3, {
        from: 160,
        to: 35,
        seconds: 1.5,
        volume: 0.35,
      });
    case "lastShip":
      return tune(context, at, [587, 440, 587, 440], 0.2);
    case "airstrike":
      rush(context, at, { from: 900, to: 300, seconds: 0.5, volume: 0.3 });
      return tone(context, at, {
        from: 1800,
        to: 500,
        seconds: 0.7,
        volume: 0.12,
      });
    case "torpedo":
      rush(context, at, { from: 300, to: 2600, seconds: 0.5, volume: 0.3 });
      return tone(context, at, {
        from: 70,
        to: 160,
        seconds: 0.6,
        volume: 0.25,
      });
    case "won":
      return tune(context, at, [392, 523, 659, 784, 1047], 0.11);
    case "call":
      return tune(context, at, [659, 880], 0.14);
    case "lost":
      return tune(context, at, [330, 294, 247, 196], 0.22);
  }
}

/** A pitch that glides, in hertz, while the sound dies away. */
interface Glide {
  from: number;
  to: number;
  seconds: number;
  volume: number;
}

function tune(
  context: AudioContext,
  at: number,
  notes: number[],
  beat: number,
): void {
  notes.forEach((note, index) =>
    tone(context, at + index * beat, {
      from: note,
      to: note,
      seconds: 0.5,
      volume: 0.18,
    })
  );
}

function tone(context: AudioContext, at: number, glide: Glide): void {
  const source = new OscillatorNode(context, { type: "triangle" });
  sound(source, source, source.frequency, at, glide);
}

function rush(context: AudioContext, at: number, glide: Glide): void {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const filter = new BiquadFilterNode(context);
  sound(source, source.connect(filter), filter.frequency, at, glide);
}

function sound(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  pitch: AudioParam,
  at: number,
  { from, to, seconds, volume }: Glide,
): void {
  const fader = new GainNode(source.context);
  pitch.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
  fader.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(
    0.001,
    at + seconds,
  );
  output.connect(fader).connect(source.context.destination);
  source.start(at);
  source.stop(at + seconds);
}
