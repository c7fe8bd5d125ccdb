const mostLines = 24;
const longestLine = 240;
const mostCharacters = 2000;

/** In a Python traceback, a frame from someone else's code, with the source lines under it. */
const libraryFrame = /^ {2}File "[^"\n]*(site-packages|\/lib\/python\d|<frozen ).*\n( {4}.*\n)*/gm;
const noise = [
  /^[\s\-=_⎯─━#*{}[\],.]*$/,
  /^\s*at .*(node:|node_modules|<anonymous>\)$|\(native\))/,
  /^\s*❯ .*node_modules/,
  /^(> \S+@\S* \S+|\$ |yarn run v|info Visit|Node\.js v\d|npm (warn|notice|WARN)|TAP version)/,
  /^npm (error|ERR!)( A complete log|$)/,
  /^\s*(✔|✓|√|ok \d|PASS |# Subtest|ℹ |# (tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) \d)/,
  /^\s*(duration_ms|failureType|generatedMessage|type|diff|stack): /,
  /^\s*(\S+ \()?node:\S+\)?$/,
];
const cause = /\w*(Error|Exception)\b.*:|^E {2,}|\berror\b[: ]|^(ERROR|npm ERR!)|ERR_|^\s*(Expected|Received)\b/;
const symptom = /\b(fail(s|ed|ure|ing)?|not ok|not found|cannot|denied|fatal|panic)\b|[✖✗×●]/i;

/** The few lines of a log that say what went wrong: from its first errors on, or else its end. */
export function excerpt(output: string): string {
  const lines = meaningfulLines(output);
  const chosen = lines.length <= mostLines ? lines : (around(lines, cause) ?? around(lines, symptom));
  const text = (chosen ?? lines.slice(-mostLines / 2)).join("\n");
  return text.length > mostCharacters ? `${text.slice(0, mostCharacters - 1)}…` : text;
}

/** Every line of a log that states an error. */
export function errorLines(output: string): string[] {
  return meaningfulLines(output).filter((line) => !line.startsWith("# ") && (cause.test(line) || /[✖✗×]/.test(line)));
}

function meaningfulLines(output: string): string[] {
  return output
    .replace(libraryFrame, "")
    .split(/[\r\n]/)
    .map((line) => line.replace(/ {30,}/g, "  "))
    .map((line) => (line.length > longestLine ? `${line.slice(0, longestLine)}…` : line.trimEnd()))
    .filter((line) => !noise.some((pattern) => pattern.test(line)));
}

function around(lines: string[], pattern: RegExp): string[] | null {
  const kept = new Set<number>();
  for (const [index, line] of lines.entries()) {
    if (kept.size >= mostLines) break;
    if (!pattern.test(line)) continue;
    for (let near = Math.max(0, index - 3); near <= index + 8; near++) kept.add(near);
  }
  return kept.size === 0 ? null : lines.filter((_, index) => kept.has(index)).slice(0, mostLines);
}
