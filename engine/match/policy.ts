/**
 * How kinds of game differ. The engine asks this, and knows no kind by name.
 */
export interface Policy {
  /** Whether a solo hunter may ask for a hint. */
  hints: boolean;
  /** Whether the result goes into its players' records. */
  counts: boolean;
  /** What the two sides may call each other. */
  names: "chosen" | "generated";
  /** Whether the other seat can be a person's on another device. */
  remote: boolean;
  /** Whether one player has both seats, and so one screen shows both sides. */
  oneDevice: boolean;
  /**
   * Whether giving up leaves the fleet hidden, because others are still racing
   * to sink it.
   */
  sealsFleet?: boolean;
  /** How long a free seat is waited for, if not for ever. */
  seatSeconds?: number;
}
