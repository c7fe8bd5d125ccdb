const privateName = /(^|\.)(localhost|localdomain|local|internal|lan|home|corp|arpa)$|^[^.:]+$/;
const privateV4 =
  /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2,3}$/;
// Public IPv6 addresses all lie in 2000::/3.
const privateV6 = /^\[(?![23][\da-f]{3}:)/;

/** The host in an address or a `host:port`, spelled one way: `0x7f.1` is 127.0.0.1. Null when there is none. */
export function hostOf(address: string): string | null {
  const bare = address.trim().replace(/^[a-z][a-z\d+.-]*:\/\//i, "");
  const url = `http://${/^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(bare) ? `[${bare}]` : bare}`;
  return URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, "") : null;
}

/** This computer, or an address that only its own network can reach. */
export function isPrivateHost(host: string): boolean {
  const name = hostOf(host);
  return name !== null && [privateName, privateV4, privateV6].some((pattern) => pattern.test(name));
}

export function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostOf(host) ?? "");
}

export function isAllowedHost(host: string, allowedHosts: string[]): boolean {
  const name = hostOf(host);
  return name !== null && allowedHosts.some((allowed) => hostOf(allowed) === name);
}
