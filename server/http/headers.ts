// Fresh stores the nonce of its inline script on the Response, under this key.
const NONCE = Symbol.for("__freshNonce");

const POLICY = "default-src 'self';base-uri 'none';object-src 'none';" +
  "form-action 'self';frame-ancestors 'none'";

/**
 * Sets the security headers. Call it before copying the response, which would
 * lose the nonce.
 */
export function setSecurityHeaders(response: Response, https: boolean): void {
  const { headers } = response;
  const nonce: unknown = Reflect.get(response, NONCE);
  headers.set(
    "content-security-policy",
    `${POLICY};script-src 'self'${nonce ? ` 'nonce-${nonce}'` : ""}`,
  );
  headers.set("x-content-type-options", "nosniff");
  headers.set("x-frame-options", "DENY");
  // Not "no-referrer": that blanks Origin, the cross-site check on plain HTTP.
  headers.set("referrer-policy", "same-origin");
  if (headers.get("content-type")?.startsWith("text/html")) {
    headers.set("permissions-policy", "camera=(),microphone=(),geolocation=()");
    if (https) headers.set("cross-origin-opener-policy", "same-origin");
  }
  if (https) headers.set("strict-transport-security", "max-age=31536000");
}

/**
 * Files whose URL names their content are kept for good, and icons for a day;
 * all else is private.
 */
export function setCaching(
  response: Response,
  path: string,
  isVersioned: boolean,
): void {
  const { headers } = response;
  const lasts = response.ok && (isVersioned || path.endsWith(".woff2")) ||
    headers.get("cache-control")?.includes("immutable");
  // The manifest links to icons without a version, so they are cached briefly.
  const isIcon = response.ok && /^\/icon[\w-]*\.\w+$/.test(path);
  headers.set(
    "cache-control",
    lasts
      ? "public, max-age=31536000, immutable"
      : isIcon
      ? "public, max-age=86400"
      : "private, no-store",
  );
  headers.set("vary", lasts ? "accept-encoding" : "accept, accept-encoding");
}
