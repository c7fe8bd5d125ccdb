import type { SourceFile } from "../../../analysis/code/source-file";
import { madeSafe, wordsOf, writtenByPeople, writtenByVisitors } from "../catalogue/words";
import type { Event } from "../flow/run";
import { type Taint, taintsIn } from "../flow/value";
import { flawAt, flawIn, type SecurityFlaw } from "./flaw";

/** Each way to print a value as it is: Jinja and Django, EJS, Handlebars, Vue, Svelte, Astro, Pug. */
const rawOutputs: [file: RegExp, output: RegExp][] = [
  [/\.(html?|jinja2?|j2|njk)$/i, /\{\{([^{}]{1,200}?)\|\s*safe\b[^{}]{0,100}\}\}/g],
  [/\.(ejs|html?)$/i, /<%-([^%]{1,200})%>/g],
  [/\.(hbs|handlebars|mustache|html?)$/i, /\{\{\{([^{}]{1,200})\}\}\}/g],
  [/\.(vue|html?)$/i, /\b[vx]-html="([^"]{1,200})"/g],
  [/\.svelte$/i, /\{@html ([^{}]{1,200})\}/g],
  [/\.astro$/i, /\bset:html=\{([^{}]{1,200})\}/g],
  [/\.(pug|jade)$/i, /(?:(?<=^[ \t]{0,80}[\w.#-]{0,80})!= |!\{)([^{}\n]{1,200})/gm],
];
const unescapedBlock = /\{%-?\s*autoescape\s+(?:false|off)\s*-?%\}(.{0,5000}?)\{%-?\s*endautoescape/gis;
const comment = /<!--.{0,5000}?-->|\{#.{0,5000}?#\}/gs;
const cleaned = /include\s*\(|partial|sanitiz|purify|escape|tojson|bleach|clean|\|\s*e\b|striptags/i;

/** What the views hand to templates, by the variable's name: input, or null for what has been made safe. */
export type Handed = Map<string, Taint | null>;

export function noteRendering(event: Event, handed: Handed): void {
  if (
    event.kind !== "call" ||
    !/(^|\.)(render|render_template|render_to_string|TemplateResponse|view)$/.test(event.name)
  )
    return;
  const template = nameOf(event.args.find(({ isFixed }) => isFixed)?.text ?? "");
  for (const [name, value] of (event.options.fields?.get("context") ?? event.options).fields ?? []) {
    const taints = taintsIn(value);
    const unsafe = taints.filter(({ marks }) => !marks.includes("*") && !marks.includes("xss"));
    const input = value.fields ? undefined : unsafe.find(({ origin }) => origin === "input");
    const key = `${template} ${name}`;
    if (input) handed.set(key, input);
    else if (!handed.has(key) && (value.isFixed || (taints.length > 0 && unsafe.length === 0))) handed.set(key, null);
  }
}

/** Escaping that is switched off for every template. */
export function escapingOff(event: Event): SecurityFlaw[] {
  const isOff = event.kind === "record" && event.value.fields?.get("autoescape")?.text === "false";
  return isOff && /\b(express|flask|fastapi|django)\b/i.test(event.file.text)
    ? [flawAt("xss", event, { key: "autoescape" })]
    : [];
}

export function rawOutputFlaws(file: SourceFile, handed: Handed): SecurityFlaw[] {
  const text = file.text.replace(comment, (each) => each.replace(/[^\n]/g, " "));
  const outputs = rawOutputs.flatMap(([name, output]) => (name.test(file.path) ? [...text.matchAll(output)] : []));
  const inBlocks = [...text.matchAll(unescapedBlock)].flatMap((block) =>
    [...block[0].matchAll(/\{\{([^{}]{1,200})\}\}/g)].map((each) =>
      Object.assign(each, { index: block.index + each.index }),
    ),
  );
  return [...outputs, ...inBlocks].flatMap(({ 0: code, 1: expression = "", index }) => {
    if (cleaned.test(expression)) return [];
    const path =
      /(?:locals\.)?([\w$.?]+)(?![\w$.?]*\()/.exec(
        expression.replace(/\[\w*\]/g, "").replace(/\.(replace\w*|trim)\(.*/s, ""),
      )?.[1] ?? "";
    const taint = handed.get(`${nameOf(file.path)} ${path.split(".")[0]}`);
    if (taint === null || (!taint && (!isFromPeople(path) || isCleanedInScript(path, text)))) return [];
    return [{ ...flawIn("xss", file, index, code), taint }];
  });
}

function isFromPeople(path: string): boolean {
  const words = wordsOf(path);
  if (/^(request|req|\$?route)\.(args|GET|POST|form|query|params|body)\b/.test(path)) return true;
  // A bare `body` or `content` is how a layout takes in its page.
  if (
    madeSafe.test(words) ||
    /^(body|content|title|text|value)$|^(page|site|config|settings|field|block)\b/.test(words)
  )
    return false;
  return writtenByPeople.test(words) && (writtenByVisitors.test(words) || path.includes(".") || words === "name");
}

function isCleanedInScript(path: string, text: string): boolean {
  return !path.includes(".") && /DOMPurify|sanitize/i.test(text);
}

function nameOf(template: string): string {
  return template.replace(/^.*\//, "").replace(/\.\w+$/, "");
}
