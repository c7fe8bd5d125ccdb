import type { SgNode } from "@ast-grep/napi";
import { field, partsOf } from "../tree-nodes";
import { argumentsOf, asCall, type Call } from "./calls";
import { importedCallee, importsOf } from "./imports";
import { is } from "./nodes";
import { perFile } from "./per-file";
import { resolve, type View } from "./view";

/** A call over the network. `client` is the call that made the session or instance that it is sent with. */
export type WebCall = Call & { library: Library; client: Call | null };
export type Library = (typeof libraries)[number]["library"];

const verbs = "(get|post|put|patch|delete|head|request|stream)";
const form = (source: string): RegExp => new RegExp(`^(${source})$`);

const libraries = [
  { library: "fetch", sends: /^((node-fetch|cross-fetch|isomorphic-(un)?fetch)(\.fetch)?|undici\.fetch)$/ },
  { library: "axios", sends: form(`axios(\\.${verbs})?`), makes: /^axios\.create$/ },
  { library: "got", sends: form(`got(\\.got)?(\\.${verbs})?`), makes: /^got(\.got)?\.extend$/ },
  { library: "ky", sends: form(`ky(\\.${verbs})?`), makes: /^ky\.(create|extend)$/ },
  { library: "superagent", sends: form(`superagent(\\.${verbs})?`) },
  { library: "http", sends: /^https?\.(get|request)$/ },
  { library: "requests", sends: form(`requests\\.${verbs}`), makes: /^requests\.[Ss]ession$/ },
  { library: "httpx", sends: form(`httpx\\.${verbs}`), makes: /^httpx\.(Async)?Client$/ },
  { library: "aiohttp", sends: /^aiohttp\.request$/, makes: /^aiohttp\.ClientSession$/ },
  { library: "urllib3", sends: /^(?!)/, makes: /^urllib3\.PoolManager$/ },
  { library: "urllib", sends: /^urllib(\.request|2)\.urlopen$/ },
  { library: "socket", sends: /^(http\.client\.HTTPS?Connection|smtplib\.SMTP(_SSL)?)$/ },
] as const;

const mayCall =
  /\b(fetch|axios|got|ky|superagent|requests|httpx|aiohttp|urllib[23]?|smtplib|http\.client)\b|https?["']/;
const clientCall = new RegExp(`^([\\w$.]+?)(\\.${verbs})?$`);

export const webCallsOf = perFile((view): WebCall[] =>
  mayCall.test(view.file.text) ? view.calls().flatMap((call) => recognise(view, call) ?? []) : [],
);

function recognise(view: View, call: Call): WebCall | null {
  const sent = libraries.find(({ sends }) => sends.test(libraryCallee(view, call)));
  if (sent) return { ...call, library: sent.library, client: null };
  const isGlobal = !view.isPython && /^((window|globalThis|self)\.)?fetch$/.test(call.callee);
  if (isGlobal && !importsOf(view).has("fetch") && !view.valueOf("fetch", call.node))
    return { ...call, library: "fetch", client: null };

  const [, holder] = clientCall.exec(call.callee) ?? [];
  const client = holder ? asCall(view.valueOf(holder, call.node)) : null;
  const maker = client && libraries.find((each) => "makes" in each && each.makes.test(libraryCallee(view, client)));
  return maker ? { ...call, library: maker.library, client } : null;
}

/** A page may have loaded axios with a script tag. */
function libraryCallee(view: View, call: Call): string {
  const isLoose = /^axios\b/.test(call.callee) && !view.valueOf("axios", call.node);
  return importedCallee(view, call) ?? (isLoose ? call.callee : "");
}

/** `unknown` where the address comes from elsewhere. */
export function destinationOf(view: View, call: WebCall): "own" | "outside" | "unknown" {
  const given = argumentsOf(call)[call.name === "request" && view.isPython ? 1 : 0];
  const base = call.client && settingOf(view, argumentsOf(call.client), /^(baseURL|prefixUrl|base_url)$/);
  const start = openingOf(view, base ?? settingOf(view, given ? [given] : [], /^url$/) ?? given);
  if (/^["'`](https?:)?\/\/(localhost|127\.0\.0\.1|\[::1\])/.test(start)) return "own";
  if (/^["'`](https?:)?\/\//.test(start) || /^(process|Deno|import\.meta)\.env\b(?!\.(BASE|PUBLIC)_URL)/.test(start))
    return "outside";
  if (view.isPython || call.library === "http" || call.library === "got") return "outside";
  return /^["'`]|^(window\.)?location\b/.test(start) ? "own" : "unknown";
}

/** `fetch` also serves to decode what the page already holds. */
export function staysInPage(call: WebCall): boolean {
  return /^["'`](data|blob):|(data|blob|object)_?ur[li]$|base64/i.test(argumentsOf(call)[0]?.text() ?? "");
}

/** The value of a keyword argument, or of a key in an object among the arguments. */
export function settingOf(view: View, given: SgNode[], name: RegExp): SgNode | null {
  const entries = given.flatMap((argument) => {
    const value = resolve(view, argument);
    return is(value, /^object$/) ? partsOf(value) : is(argument, /^keyword_argument$/) ? [argument] : [];
  });
  const entry = entries.find((each) =>
    name.test((field(each, "key") ?? field(each, "name") ?? each).text().replace(/^["']|["']$/g, "")),
  );
  return entry ? (field(entry, "value") ?? entry) : null;
}

/** The text that an address begins with, followed through names, sums and templates. */
function openingOf(view: View, address: SgNode | null | undefined): string {
  let node = resolve(view, address);
  for (let step = 0; node && step < 8; step++) {
    const made = asCall(node);
    const first = is(node, /^template_string$/) && node.text().startsWith("`${") ? partsOf(partsOf(node)[0])[0] : null;
    const next = first ?? field(node, "left") ?? (made?.callee === "URL" ? argumentsOf(made).at(-1) : null);
    if (!next) break;
    node = resolve(view, next);
  }
  return (node?.text() ?? "").slice(0, 80).replace(/^[frb]{1,2}(?=["'])/, "");
}
