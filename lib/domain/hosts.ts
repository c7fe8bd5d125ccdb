import { limits } from "./goals/limits";
import { fail, ok, type Result } from "./problem";

export const maxAllowedHosts = 50;

const label = /^(?!-)[a-z0-9_-]{1,63}(?<!-)$/;
const thisComputer = /(^|\.)(localhost|localdomain)$|^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const ownNetwork = /\.(local|internal|lan|home|corp|arpa)$/;
const bullet = /^\s*(?:[-*+]\s+|[•‣◦▪·–—]\s*|\d+[.)]\s+)?(?:\[[ xX]?\]\s+)?/;
const giveAName = "Give the name of a public site, such as example.com.";

/** A list as typed or pasted: lines, bullets or commas. The first bad entry fails it, and repeats count once. */
export function parseHosts(text: string): Result<string[]> {
  if (text.length > limits.hostListCharacters)
    return fail(
      `The list is longer than ${limits.hostListCharacters.toLocaleString("en")} characters.`,
      "Give just the name of each site.",
    );
  const hosts = new Set<string>();
  for (const entry of text.split(/[\r\n]+/).flatMap(entriesOf)) {
    const host = parseHost(entry);
    if (!host.ok) return host;
    hosts.add(host.value);
  }
  if (hosts.size <= maxAllowedHosts) return ok([...hosts]);
  return fail(`You can allow up to ${maxAllowedHosts} sites. This list has ${hosts.size}.`, "Take some off the list.");
}

/**
 * One name or web address, as a bare lower-case host name in ASCII. This judges the name alone:
 * where it leads is checked by the sandbox's proxy, at each connection.
 */
export function parseHost(typed: string): Result<string> {
  const entry = unwrapped(typed.replace(bullet, ""));
  if (entry === "") return fail("The name of the site is missing.", giveAName);
  const shown = `“${forShowing(entry)}”`;
  const notASite = fail(`${shown} is not the name of a site.`, giveAName);
  const url = asUrl(entry);
  if (!url) return notASite;

  const host = url.hostname.replace(/\.$/, "");
  if (/\*|%2a/i.test(host)) return fail(`${shown} stands for many sites.`, "List each site by its full name.");
  if (thisComputer.test(host)) return fail(`${shown} is this computer, which we keep out of reach.`, giveAName);
  if (isNumeric(host)) return fail(`${shown} is a number, which could lead into your own network.`, giveAName);
  if (ownNetwork.test(host)) return fail(`${shown} is on your own network, which we keep out of reach.`, giveAName);

  const labels = host.split(".");
  const wellFormed = host.length <= 253 && labels.length > 1 && labels.every((each) => label.test(each));
  if (!wellFormed) return notASite;
  if (!["", "80", "443"].includes(url.port)) {
    return fail(`${shown} asks for port ${url.port}. We can only allow the two web ports, 80 and 443.`, giveAName);
  }
  return ok(host);
}

function entriesOf(line: string): string[] {
  // A comma within a path or query belongs to that address, unless another whole address follows it.
  const split = (word: string): string[] => word.split(/(?<![^:/][/?#].*)[,;，、]|[,;](?=\w+:\/\/)/);
  const words = line.replace(bullet, "").split(/\s+/);
  return words
    .flatMap((word) => (word.length > 2000 ? [word] : split(word)))
    .filter((entry) => unwrapped(entry) !== "");
}

/** Without the quotes, brackets and unseen marks that come along with a paste. */
function unwrapped(entry: string): string {
  return entry.replace(/[\u200b\u200e\u200f\ufeff]/g, "").replace(/^[\s"'`“‘<(]+|[\s"'`”’>),;]+$/g, "");
}

/** The URL parser lower-cases, turns other scripts into ASCII, and reads every spelling of an IP address. */
function asUrl(entry: string): URL | null {
  const hasScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(entry);
  if (/\s/.test(entry) || (hasScheme ? !/^(http|ws)s?:/i.test(entry) : /^[^/?#]*@|^\/[^/]/.test(entry))) return null;
  const spellings = hasScheme ? [entry] : [`https://${entry}`, `https://[${entry}]`];
  const address = spellings.find((each) => URL.canParse(each));
  return address ? new URL(address) : null;
}

function isNumeric(host: string): boolean {
  return /^[\d.]+$|^\[/.test(host);
}

/** A pasted address can hold a password or a key, and a refusal may be logged. */
function forShowing(entry: string): string {
  const bare = entry.replace(/\/\/.*@/, "//").replace(/(?<=.)[?#].*/, "");
  return bare.length > 60 ? `${bare.slice(0, 60)}…` : bare;
}
