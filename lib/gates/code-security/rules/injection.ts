import { isMarkup, replyAsPage } from "../catalogue/sink-arguments";
import { callSinks, fieldSinks, type SinkKind, setSinks, takenBy } from "../catalogue/sinks";
import { sentFields } from "../catalogue/sources";
import { madeSafe, wordsOf, writtenByPeople, writtenByVisitors } from "../catalogue/words";
import type { Event } from "../flow/run";
import { gap, type Taint, taintsIn, type Value } from "../flow/value";
import { flawAt, type SecurityFlaw } from "./flaw";
import { isTooling, runsInBrowser } from "./places";

/** Data that reaches a sink without having been made safe for it. */
export function injections(event: Event, usesMongo: boolean): SecurityFlaw[] {
  return sinksOf(event).flatMap(([kind, value]) =>
    taintsIn(value)
      .filter(
        (taint) => !taint.marks.includes("*") && !taint.marks.includes(kind) && isHarmful[kind](taint, value, event),
      )
      .filter(() => kind !== "nosql" || usesMongo)
      .map((taint) => {
        const flaw = flawAt(kind, event, { taint });
        return { ...flaw, key: `${flaw.key} ${taint.id.replace(/^#\d+/, "")}` };
      }),
  );
}

function sinksOf(event: Event): [SinkKind, Value][] {
  const each = (kind: SinkKind, values: Value[]): [SinkKind, Value][] => values.map((value) => [kind, value]);
  if (event.kind === "call") {
    if ([...event.args, event.receiver, event.options].every((value) => taintsIn(value).length === 0)) return [];
    return callSinks
      .filter(({ name }) => name.test(event.name))
      .flatMap((sink) => each(sink.kind, takenBy(sink, event)));
  }
  if (event.kind === "compare" || taintsIn(event.value).length === 0) return [];
  if (event.kind === "reply") return each("xss", replyAsPage(event));
  if (event.kind === "set")
    return setSinks.filter(({ name }) => name.test(event.name)).map(({ kind }) => [kind, event.value]);
  if (event.kind === "read") return [];
  return fieldSinks.flatMap(({ kind, key }) => each(kind, [event.value.fields?.get(key) ?? []].flat()));
}

const isInput = ({ origin }: Taint): boolean => origin === "input";
const isOwnAddress = ({ id }: Taint): boolean =>
  /^<request>\.(url|href|originalUrl|path|pathname|full_path|get_full_path|search)$|^(document\.)?location\.(href|pathname|search)$/i.test(
    id,
  ) ||
  (/\.(origin|host)$/i.test(id) && !sentFields.test(id));

/** In quotes, or compared with something. A table's name or a list of `?` is neither. */
const valuePosition = /(['"]%?|(=|<|>|\blike)\s*|\bvalues\s*\(([^()]*,)?\s*)$/i;
const quotedName = /\b(from|into|update|table|join|exists|by|index|schema|database)\s+"$|\."$/i;
const isNamedAsSql = /\b(placeholders?|table|columns?|cols?|fields?|clause|sql|where|index|idx|i|n|param|marks?)$/;

const isHarmful: Record<SinkKind, (taint: Taint, value: Value, event: Event) => boolean> = {
  sql(taint, _, { file }) {
    if (isInput(taint)) return true;
    const [end, words] = [taint.before.slice(-80), wordsOf(taint.label)];
    if (
      !valuePosition.test(end) ||
      quotedName.test(end) ||
      (/(select|,)\s*"$/i.test(end) && !/values/i.test(taint.before))
    )
      return false;
    if (isTooling(file.path) || isNamedAsSql.test(words)) return false;
    return taint.origin === "parameter" || writtenByPeople.test(words);
  },
  filter: (taint) => isInput(taint) || (taint.origin === "parameter" && /like\.[%*]?$/.test(taint.before)),
  nosql: (taint) =>
    isInput(taint) && !taint.marks.includes("text") && /^<request>\.(body|json|get_json|query)\b/.test(taint.id),
  command: (taint, _, { file }) =>
    isInput(taint) ||
    (taint.origin === "parameter" &&
      /^\w[^\0]*[\s"'=/]$|^\w.*[\s"']$/s.test(taint.before) &&
      !isTooling(file.path) &&
      !/\b(args?|flags|options|cmd|command)$/.test(wordsOf(taint.label))),
  code: (taint, _, { name, file }) =>
    isInput(taint) ||
    (taint.origin === "parameter" && name === "eval" && !isTooling(file.path)) ||
    (taint.origin === "stored" && /^document\./.test(taint.id) && /^(eval|Function)$/.test(name)),
  xss(taint, value, { file }) {
    if (isInput(taint)) return true;
    const words = wordsOf(taint.label);
    if (
      taint.marks.includes("json") ||
      madeSafe.test(words.split(" ").at(-1) ?? "") ||
      /\b(safe|sanitized|clean|escaped)\b/.test(words) ||
      isTooling(file.path)
    )
      return false;
    if (!isMarkup(value.text ?? "")) return writtenByVisitors.test(words) && writtenByPeople.test(words);
    // A bare parameter is as often a piece of markup as a piece of text.
    const isBare = taint.origin === "parameter" && !taint.id.includes(".");
    return (
      writtenByPeople.test(words) && (!isBare || /\b(comment|review|bio|username|name|feedback|query)$/.test(words))
    );
  },
  path: (taint, _, { file }) =>
    isInput(taint) &&
    !/^<request>\.files?\b.*\.(path|filepath|tempFilePath|file)$|^<request>\.(file|files(\.\w+)?)$/.test(taint.id) &&
    // Multer makes up the `filename`. In Python it is the visitor's own.
    !(file.language !== "python" && /^<request>\.files?\b.*\.filename$/.test(taint.id)) &&
    !isParsedPath(taint) &&
    !isExtension(taint),
  ssrf: (taint, _, { file }) =>
    isInput(taint) && !runsInBrowser(file) && !/location|use[A-Z]/.test(taint.id) && choosesHost(taint),
  redirect: (taint) =>
    isInput(taint) &&
    choosesHost(taint) &&
    !((taint.marks.includes("slash") || isParsedPath(taint)) && taint.marks.includes("one-slash")) &&
    (!/refer+er/i.test(taint.id) || sentFields.test(taint.id)),
};

/** Parsing an address takes every `..` out of its path. */
function isParsedPath({ id, marks }: Taint): boolean {
  return id.endsWith(".pathname") && marks.includes("address");
}

/** What follows the last dot of a name holds no `..`, and after a dot of the author's it starts no path. */
function isExtension({ marks, before }: Taint): boolean {
  return marks.includes("dotless") && before.endsWith(".");
}

/** Whether what stands before it leaves the choice of the other computer open. */
function choosesHost(taint: Taint): boolean {
  if (isOwnAddress(taint)) return false;
  return (
    /^(https?:)?\/{0,2}$/i.test(taint.before) ||
    /^https?:\/\/[^/?#]*$/i.test(taint.before) ||
    taint.before === `${gap}://`
  );
}
