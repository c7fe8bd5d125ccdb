import { parseHost } from "../../domain/hosts";

const maxCharacters = 2000;
/** As JavaScript, Jinja, EJS, Vite's HTML, printf and map tiles leave one. `%de` and the like are escapes. */
const templateHole = /[{}<>\\]|%(?![\da-fA-F]{2})|%[A-Z]+_[A-Z_]+%/;
const credential = /^(.*[-_])?((api|access)?key|(access)?token|secret|password|auth|sig|signature|credential)$/i;
const trackingHost = new RegExp(
  `(^|\\.)(${`googletagmanager.com google-analytics.com googlesyndication.com googleadservices.com doubleclick.net
    facebook.net facebook.com hotjar.com clarity.ms segment.com segment.io mxpnl.com mixpanel.com amplitude.com
    posthog.com plausible.io usefathom.com umami.is cloudflareinsights.com vercel-scripts.com vercel-insights.com
    fullstory.com heapanalytics.com hs-scripts.com hs-analytics.net snap.licdn.com ads.linkedin.com ads-twitter.com
    bat.bing.com mc.yandex.ru hm.baidu.com ct.pinterest.com sentry-cdn.com logrocket.io matomo.cloud statcounter.com
    goatcounter.com gc.zgo.at simpleanalyticscdn.com`
    .trim()
    .replaceAll(".", "\\.")
    .replace(/\s+/g, "|")})$|^(analytics|tracking|pixel|stats)\\.`,
);
const trackingScript = /\b(analytics|tracker|tracking|pixel|gtag|matomo|piwik)(\.min)?\.js$/i;

/** An address as a browser asks for it, so that two spellings compare equal. Null for anything but http and https. */
export function normalised(address: string, base?: string): string | null {
  if (!URL.canParse(address, base)) return null;
  const url = new URL(address, base);
  url.hash = "";
  return /^https?:$/.test(url.protocol) ? url.href : null;
}

/** The normalised address, if it is complete, public, free of credentials, and not there to count visitors. */
export function cdnAddress(written: string, base?: string): string | null {
  if (written.length > maxCharacters || templateHole.test(written)) return null;
  const address = normalised(written, base);
  if (!address) return null;
  const url = new URL(address);
  const signsIn = url.username || url.password || [...url.searchParams.keys()].some((name) => credential.test(name));
  const tracks = trackingHost.test(url.hostname) || trackingScript.test(url.pathname);
  return signsIn || tracks || !parseHost(url.origin).ok ? null : address;
}
