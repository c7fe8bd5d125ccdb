import { createHash } from "node:crypto";
import type { Diagnostic } from "../../../domain/projects/command-result";
import { steadyText } from "./steady-text";

/** What a log says went wrong, apart from the hosts that could not be reached. Equal for two runs with the same fault. */
export type LoggedFault = { lines: string[]; unreachedHosts: string[] };

/** Progress, advice, sizes and other people's frames. They come and go with caches, timing and honest work. */
const chatter = [
  /^[\s\-=_⎯─━#*{}[\],.^~|│]*$/,
  /^\s*(> \S+@\S* \S+|\$ |yarn run v|info |Node\.js v\d|npm (notice|(error|ERR!)( A complete log|$)))/,
  /^\s*([✔✓√▲ℹ○ƒ├┌└]|\[\d+\/\d+\]|Retrying\b|Attention:|https?:\/\/\S+$)/,
  /^\W*(Creating|Compiling|Building|Bundling|Collecting|Generating|Linting|Checking|Running|Downloading|transforming|rendering|computing)\b(?!.*\b(error|failed)(:|\s|$))/i,
  /\bbuild cache\b|\btelemetry\b|caniuse-lite|update available/i,
  /^\S+\s+[\d.,]+ ?[kKMG]?i?B\b/,
  /^\s*at (.*(node:|node_modules|\.next\/|dist\/|<anonymous>\)$|\(native\))|ignore-listed)/,
  // The lines around the one at fault.
  /^\s*\d+ ?[|│]/,
];
const warning =
  /^\W*(npm )?(\w*warn(ing)?)\b(?!s)|^\s*(⚠|\(!\))|:\d+:? +warning\b|^\s*\d+:\d+\s+Warning\b|^\(node:\d+\).*Warning/i;
const warningsFail = /too many warnings|warnings as errors|Some warnings were emitted|Code style issues/i;

/** Says that something failed, and leaves the cause to other lines. */
const summary =
  /^\W*(Failed to compile|Build (error occurred|failed)|error during build|(Error: )?Turbopack build |`?next\/font`?:? error|ELIFECYCLE|error Command failed|npm (error|ERR!) (code|path|command|Lifecycle|workspace|location)|Next\.js build worker exited|make.*\*\*\*)[^:]*(: \d+)?:?$/i;
const trouble =
  /(?<![\w/.-])(\w*(error|exception)s?|err|fail(s|ed|ure|ing)?|fatal|panic|not (ok|found|defined|exported|allowed)|cannot|can't|could not|unable|denied|missing|invalid|unknown|(un)?expected|undefined|broken|must|problems?)(?![\w/-]|\.\w)|ERR_|[✖✗×⨯]|^E {2,}|\.[a-z]\w{0,5}[:(]\d+|not shown/i;
const fileHeading = /^\s*\S+\.[a-z]\w{0,5}(:\d+)*$/;

const host = /((?:[a-z\d-]+\.)+[a-z]{2,})/.source;
const unreached = [
  `\\b(?:EAI_AGAIN|ENOTFOUND|Could not resolve host:|Failed to resolve '|ConnectionPool\\(host=') ?${host}`,
  `(?:establishing a connection while requesting|error sending request for url|request to|dial tcp: lookup) \\(?(?:https?://)?${host}(?=.*(?:EAI_AGAIN|ENOTFOUND|ENETUNREACH|no such host)|(?<=(?:requesting|url) .*))`,
].map((source) => new RegExp(source, "i"));
/** What tools go on to say once a host did not answer. */
const aftermath =
  /Failed to (fetch|download) .*(font|Google Fonts)|Error while requesting resource|fetch failed|Error occurred prerendering|Export encountered (an )?error|^\s*(errno|code|syscall|hostname): /i;

export function faultIn(output: string): LoggedFault {
  const all = output.split(/[\r\n]/).map((line) => line.slice(0, 1000));
  const hostIn = (line: string): string[] => unreached.flatMap((form) => form.exec(line)?.[1]?.toLowerCase() ?? []);
  const unreachedHosts = [...new Set(all.flatMap(hostIn))].sort();
  const isOffline = (line: string): boolean =>
    unreachedHosts.length > 0 && (hostIn(line).length > 0 || aftermath.test(line));
  const countsWarnings = warningsFail.test(output);
  const isTelling = (line: string): boolean =>
    !chatter.some((form) => form.test(line)) && (countsWarnings || !warning.test(line)) && !isOffline(line);

  const kept = new Set<number>();
  for (const [index, line] of all.entries()) {
    if (!isTelling(line) || summary.test(line) || !(trouble.test(line) || warning.test(line))) continue;
    kept.add(index);
    if (fileHeading.test(all[index - 1] ?? "")) kept.add(index - 1);
    // A message goes on in the lines that are set in under it, or after a colon.
    for (let next = index + 1; /^\s+\S|^>/.test(all[next] ?? "") || (next === index + 1 && line.endsWith(":")); next++)
      if (!kept.has(next) && next < index + 9) kept.add(next);
      else break;
  }
  // Where no line names a cause, any of them might be it.
  const isUnexplained = kept.size === 0 && unreachedHosts.length === 0;
  const lines = all.filter(
    (line, index) => (isUnexplained || kept.has(index) || followsSummary(all, index)) && isTelling(line),
  );
  // Sorted, because tools that work in parallel print in any order.
  return {
    lines: lines
      .filter((line) => !summary.test(line))
      .map(steadyText)
      .filter(Boolean)
      .sort(),
    unreachedHosts,
  };
}

const mostOtherLines = 500;

/** A short name for each line that says something besides these complaints. Counts of them, and their places, play no part. */
export function otherLines(output: string, diagnostics: Diagnostic[]): string[] {
  const said = [...new Set(diagnostics.flatMap(({ file, message }) => [file, message.split("\n")[0]]))];
  const others = output
    .split(/[\r\n]/)
    .map((line) => line.slice(0, 1000))
    .filter((line) => !chatter.some((form) => form.test(line)) && !warning.test(line))
    .filter((line) => !said.some((words) => words && line.includes(words)))
    .map((line) => steadyText(line).replace(/\d+|s\b|\s/g, ""));
  return [...new Set(others)]
    .slice(-mostOtherLines)
    .map((line) => createHash("sha256").update(line).digest("hex").slice(0, 8));
}

/** As a font's own fault does, after "`next/font` error:". */
function followsSummary(lines: string[], index: number): boolean {
  const above = lines[index - 1] ?? "";
  return above.endsWith(":") && summary.test(above) && !fileHeading.test(lines[index] ?? "");
}
