import type { JSX } from "preact";
import type { PageProps } from "@/server/http/context.ts";
import { addressesOf, PUBLIC_PATHS } from "@/server/http/indexing.ts";
import { languageAt } from "@/server/identity/language.ts";

/** What search engines and link previews are told of a page. */
export function PageDescription(
  { state, url, title }: Pick<PageProps, "state" | "url"> & { title: string },
): JSX.Element {
  const { t, origin, services: { assets } } = state;
  const description = state.description ?? t("site.description");
  const addresses = PUBLIC_PATHS.includes(url.pathname)
    ? addressesOf(origin, url.pathname)
    : undefined;
  const address = addresses?.get(languageAt(url) ?? "x-default");
  return (
    <>
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:url" content={address ?? origin + url.pathname} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta
        property="og:image"
        content={origin + (state.picture ?? assets.picture)}
      />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta property="og:image:alt" content={t("site.picture")} />
      <meta name="twitter:card" content="summary_large_image" />
      {address && <link rel="canonical" href={address} />}
      {[...addresses ?? []].map(([code, href]) => (
        <link rel="alternate" hreflang={code} href={href} />
      ))}
    </>
  );
}
