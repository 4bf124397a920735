/** A shot and its answer: all that the player who fired may know of it. */
export interface Shot {
  readonly cell: string;
  readonly result: "miss" | "hit" | "sunk";
  /** The ship that was hit, where the rules name it, or that sank. */
  readonly ship?: string;
  /** The cells of the ship that sank. */
  readonly cells?: readonly string[];
  /** The weapon that fired it, if any, and the cell that the weapon was aimed at. */
  readonly weapon?: Weapon;
  readonly aimedAt?: string;
}

/** The weapons. Each fires several shots in one turn. */
export const WEAPONS = ["airstrike", "torpedo"] as const;

export type Weapon = typeof WEAPONS[number];

/** Names for what `Game.shootTarget` returns. */
export const ShotCode = {
  Invalid: -1,
  Miss: 0,
  Hit: 1,
  Sunk: 2,
  SunkLast: 3,
} as const;

/** What `Game.shootTarget` returns. */
export type ShotCode = typeof ShotCode[keyof typeof ShotCode];

/** Why a shot is refused, with a message for the player. */
export interface ShotRefusal {
  readonly code: "invalid_cell" | "already_fired" | "known_empty" | "game_over";
  readonly message: string;
}
