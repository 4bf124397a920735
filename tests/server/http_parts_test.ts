import assert from "node:assert/strict";
import { clientAddress } from "@/server/http/client.ts";
import { refusalFor } from "@/server/http/failures.ts";
import { RateLimits, REQUESTS } from "@/server/http/rate_limits.ts";

Deno.test("a rate limit ends with its minute, and forgets the oldest addresses", () => {
  let now = 0;
  const limits = new RateLimits(1, () => now);
  limits.countNewGame("a");
  now = 45_000;
  assert.throws(() => limits.countNewGame("a"), /Try again in 15 s/);
  now = 60_000;
  limits.countNewGame("a");
  assert.throws(() => limits.countNewGame("a"));
  for (let address = 0; address < 10_000; address++) {
    limits.countNewGame(`${address}`);
  }
  limits.countNewGame("a");
});

Deno.test("plain requests have a limit too", () => {
  const limits = new RateLimits(1, () => 0);
  for (let request = 0; request < 30_000; request++) {
    limits.count(REQUESTS, "a");
  }
  assert.throws(() => limits.count(REQUESTS, "a"), /Too many requests/);
});

Deno.test("an IPv6 address counts as its /64, and a mapped one as IPv4", () => {
  for (
    const [hostname, counted] of [
      ["192.0.2.1", "192.0.2.1"],
      ["::ffff:192.0.2.1", "192.0.2.1"],
      ["2001:0DB8:0:1:2:3:4:5", "2001:db8:0:1"],
      ["2001:db8::1:2:3:4:5", "2001:db8:0:1"],
      ["::1", "0:0:0:0"],
    ]
  ) {
    assert.equal(
      clientAddress({ trustProxy: false }, undefined, { hostname }),
      counted,
    );
  }
});

Deno.test("an unexpected fault is a 500, logged on one line without the token", () => {
  const lines = [];
  const { error } = console;
  console.error = (line) => lines.push(line);
  try {
    const { status, message } = refusalFor({
      error: new Error("first\nsecond"),
      req: { method: "GET" },
      url: new URL("http://site.example/join/secret"),
    });
    assert.equal(status, 500);
    assert.doesNotMatch(message, /first/);
  } finally {
    console.error = error;
  }
  assert.equal(lines.length, 1);
  assert.doesNotMatch(lines[0], /\n|secret/);
  assert.equal(JSON.parse(lines[0]).where, "GET /join/:token");
});
