/** A length of time as a clock shows it, such as "1:05". It is rounded down. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${
    String(Math.floor(seconds % 60)).padStart(2, "0")
  }`;
}
