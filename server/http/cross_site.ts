/**
 * Whether a page of another site made this request.
 *
 * Browsers send Sec-Fetch-Site only to https and localhost, and Origin with
 * every post. A request with neither comes from a program, not from a page.
 */
export function isCrossSite({ headers }: Request, origin: string): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site !== "same-origin" && site !== "none";
  const sender = headers.get("origin");
  return sender !== null && URL.parse(sender)?.host !== new URL(origin).host;
}

/**
 * Whether a browser that has the cookie would have sent it. From another site,
 * SameSite=Lax lets it through only when a link is followed.
 */
export function wouldCarryCookie(request: Request, origin: string): boolean {
  if (!isCrossSite(request, origin)) return true;
  return request.method === "GET" &&
    request.headers.get("sec-fetch-dest") === "document";
}
