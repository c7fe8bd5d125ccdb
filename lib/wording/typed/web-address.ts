import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";

const notAnAddress = fail("That is not a web address.", "Copy it from your browser. It looks like https://example.com");

/** As people paste one: in quotes or brackets, with spaces round it, or with no `https://`. */
export function readWebAddress(typed: string): Result<URL> {
  if (typed.trim().length > limits.addressCharacters)
    return fail(`The address is longer than ${limits.addressCharacters} characters.`, "Use a shorter one.");
  const text = typed.trim().replace(/^["'“‘<]+|["'”’>]+$/g, "");
  const scheme = /^[a-z][a-z\d+.-]*:\/\//i.test(text)
    ? ""
    : isThisComputer(text.replace(/[:/].*/, ""))
      ? "http://"
      : "https://";
  const url = /\s/.test(text) ? null : URL.parse(scheme + text);
  if (!url || !/^https?:$/.test(url.protocol)) return notAnAddress;
  if (scheme && !url.hostname.includes(".") && !isThisComputer(url.hostname)) return notAnAddress;
  if (url.username || url.password) return fail("That address has a name or password in it.", "Take that part out.");
  url.hash = "";
  return ok(url);
}

export function isThisComputer(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}
