import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";

/** 96 unpredictable bits: a game id, an invitation token or a start key. */
export function randomId(): string {
  return randomText(12, "hex");
}

/** An id that the same parts always give, so that a repeat finds its game. */
export function derivedId(...parts: string[]): string {
  return createHash("sha256").update(parts.join("\n")).digest("hex")
    .slice(0, 24);
}

/** Whether a text has the form of an id, and so is safe as part of a key. */
export function isId(text: string): boolean {
  return /^[0-9a-f]{24}$/.test(text);
}

/** This many unpredictable bytes, as text. */
export function randomText(
  bytes: number,
  encoding: "hex" | "base64url",
): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(bytes))).toString(
    encoding,
  );
}
