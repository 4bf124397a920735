// A push service on loopback that decrypts what it gets (RFC 8291) and checks
// who sent it (RFC 8292). `push_preload.ts` leads a server's posts to it.

import { Buffer } from "node:buffer";
import {
  createDecipheriv,
  createECDH,
  hkdfSync,
  randomBytes,
} from "node:crypto";

const subscriptions = new Map();

/**
 * What a browser would subscribe with, and the notices that it has been sent.
 */
export function newSubscription(answer = "created") {
  const curve = createECDH("prime256v1");
  const [p256dh, auth] = [curve.generateKeys(), randomBytes(16)];
  const path = `/${answer}/${crypto.randomUUID()}`;
  const fields = {
    endpoint: `https://fcm.googleapis.com${path}`,
    p256dh: p256dh.toString("base64url"),
    auth: auth.toString("base64url"),
  };
  const subscription = { fields, curve, auth, notifications: [] };
  subscriptions.set(path, subscription);
  return subscription;
}

/** It answers as each subscription says: created, gone, moved, or never. */
export function startPushService() {
  const stop = new AbortController();
  const service = { strays: 0, [Symbol.dispose]: () => stop.abort() };
  const { addr } = Deno.serve({
    hostname: "127.0.0.1",
    port: 0,
    signal: stop.signal,
    onListen() {},
  }, async (request) => {
    const { pathname } = new URL(request.url);
    const subscription = subscriptions.get(pathname);
    if (!subscription) return new Response(String(service.strays++));
    const body = Buffer.from(await request.bytes());
    // As Mozilla does for Firefox on Android.
    if (body.length > 2800) return new Response(null, { status: 413 });
    subscription.notifications.push({
      ...JSON.parse(decrypt(subscription, body)),
      urgency: request.headers.get("urgency"),
      topic: request.headers.get("topic"),
      signer: await signerOf(request),
    });
    const answer = pathname.split("/")[1];
    if (answer === "never") {
      await new Promise((resolve) =>
        stop.signal.addEventListener("abort", resolve)
      );
    }
    return new Response(null, {
      status: { gone: 410, moved: 307 }[answer] ?? 201,
      headers: { location: "/elsewhere" },
    });
  });
  return Object.assign(service, {
    env: { PUSH_STAND_IN: `http://127.0.0.1:${addr.port}` },
  });
}

function decrypt({ curve, auth }, body) {
  const [salt, sender, sealed] = [
    body.subarray(0, 16),
    body.subarray(21, 86),
    body.subarray(86),
  ];
  const derive = (secret, salt, info, length) =>
    Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  const info = Buffer.concat([
    Buffer.from("WebPush: info\0"),
    curve.getPublicKey(),
    sender,
  ]);
  const secret = derive(curve.computeSecret(sender), auth, info, 32);
  const cipher = createDecipheriv(
    "aes-128-gcm",
    derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
    derive(secret, salt, "Content-Encoding: nonce\0", 12),
  );
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([
    cipher.update(sealed.subarray(0, -16)),
    cipher.final(),
  ]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** The public key that has signed a request, if it has. */
async function signerOf({ headers }) {
  const [, signed, signature, signer] = headers.get("authorization").match(
    /t=(.*)\.(.*), k=(.*)/,
  );
  const algorithm = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const key = await crypto.subtle.importKey(
    "raw",
    Buffer.from(signer, "base64url"),
    algorithm,
    false,
    ["verify"],
  );
  return await crypto.subtle.verify(
    algorithm,
    key,
    Buffer.from(signature, "base64url"),
    Buffer.from(signed),
  ) && signer;
}
