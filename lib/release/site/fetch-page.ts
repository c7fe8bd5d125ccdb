/** `status` is null when no answer came. `body` is the start of a page or of other text. */
export type Fetched = { url: URL; status: number | null; type: string; body: Buffer };

const patienceMs = 10_000;
const mostRedirects = 5;
export const mostBytes = 5_000_000;
/** No release causes these: this computer is offline, or the name is wrong. */
const ourTrouble = ["EAI_AGAIN", "ENOTFOUND", "ENETUNREACH", "ENETDOWN"];

/**
 * Follows redirects within the site, and never out of it. Null when the request says nothing about the site.
 * With `anyType`, a script or a picture is read too.
 */
export async function fetchPage(address: URL, signal: AbortSignal, { anyType = false } = {}): Promise<Fetched | null> {
  // Not `AbortSignal.timeout`: within `any`, it can be collected before it fires.
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), patienceMs);
  const options = {
    redirect: "manual",
    signal: AbortSignal.any([signal, late.signal]),
    headers: { "user-agent": "Wheelhouse", accept: "text/html, */*", "cache-control": "no-cache" },
  } as const;
  let url = address;
  try {
    for (let redirects = 0; redirects <= mostRedirects; redirects++) {
      const response = await fetch(url, options);
      const { status, headers } = response;
      const body = await readStart(response, anyType);
      if (status === 429) return null;
      const location = status >= 300 && status < 400 && headers.get("location");
      const next = location ? URL.parse(location, url.href) : null;
      if (!next || !isSameSite(next, address)) return { url, status, type: headers.get("content-type") ?? "", body };
      url = next;
    }
  } catch (error) {
    signal.throwIfAborted();
    if (ourTrouble.includes(Object(Object(error).cause).code)) return null;
  } finally {
    clearTimeout(timer);
  }
  return { url, status: null, type: "", body: Buffer.alloc(0) };
}

/** With or without `www.`, and with or without TLS on the usual ports. */
export function isSameSite(one: URL, other: URL): boolean {
  const [first, second] = [one, other].map(({ host }) => host.replace(/^www\./, ""));
  return first === second && /^https?:$/.test(one.protocol);
}

async function readStart({ body, headers }: Response, anyType: boolean): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // A film or a stream of events has answered once it has begun.
  const type = headers.get("content-type") ?? "";
  if (anyType ? /event-stream/i.test(type) : !/^$|text\/(html|plain)|json/i.test(type)) await body?.cancel();
  else
    for await (const chunk of body ?? []) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
  return Buffer.concat(chunks);
}
