import { limits } from "../../../domain/goals/limits";
import { fail, ok, type Result } from "../../../domain/problem";
import { tooLong } from "../../../wording/typed/too-long";

const notAnAddress = fail(
  "That does not look like the address of a project.",
  "Copy it from the project's page. It looks like https://github.com/name/project",
);

/** An address as people copy one: with `git clone` before it, without `https://`, or from a page inside the project. */
export function parseGitAddress(typed: string): Result<{ address: string; name: string }> {
  if (typed.trim().length > limits.addressCharacters) return tooLong("The address", limits.addressCharacters);
  const text = typed.trim().replace(/^git\s+clone\s+/i, "");
  if (/^\w[\w.-]*@\w[\w.-]*:\S+$/.test(text)) return ok({ address: text, name: nameOf(text) });

  const withScheme = /^[\w-]+(\.[\w-]+)+\//.test(text) ? `https://${text}` : text;
  const url = URL.parse(withScheme);
  if (!url || !["https:", "http:", "ssh:", "git:", "file:"].includes(url.protocol)) return notAnAddress;
  if (url.password !== "" || (url.username !== "" && url.protocol.startsWith("http"))) {
    return fail(
      "That address has a name or password in it, and we do not store those.",
      "Take it out. If the project is private, download it yourself and choose its folder.",
    );
  }
  url.search = "";
  url.hash = "";
  const inner = url.hostname === "github.com" ? /^(\/[^/]+\/[^/]+)\/.*$/ : /^(.*?)\/-\/.*$/;
  url.pathname = url.pathname.replace(inner, "$1").replace(/\/+$/, "");
  const name = nameOf(url.pathname);
  return name === "" ? notAnAddress : ok({ address: url.href, name });
}

function nameOf(address: string): string {
  return (
    address
      .replace(/\/?\.git\/?$/, "")
      .split(/[/:]/)
      .at(-1) ?? ""
  );
}
