const unsteady: [RegExp, string][] = [
  [/\d{4}-\d\d-\d\d[T ]\d\d[:_]\d\d[:_]\d\d[\d._]*Z?|\b\d\d?:\d\d:\d\d\b/g, "<time>"],
  [/\b\d+(\.\d+)? ?(ms|µs|s|sec|seconds?|m|min|[kKMG]i?B)\b|duration_ms:? [\d.]+/g, "<amount>"],
  [/\b\d+ (source )?(files?|modules)\b|\b\d+(\.\d+)?%/g, "<amount>"],
  [/\b0x[\da-f]{6,}\b|\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi, "<id>"],
  // What bundlers put in a file's name, and the number that Next.js gives an error.
  [
    /[._-](?=[\w-]{0,19}\d)(?:[\da-f]{8,20}|(?=[\w-]{0,7}[A-Z])[\w-]{8})(?=(\.\w+)?\.(m?js|css)\b)|\bdigest: '\d+'/g,
    "<id>",
  ],
  [/(\/tmp|~)\/[^\s'"):]+/g, "<temporary>"],
  [/(localhost|127\.0\.0\.1|\(node|\bpid):? ?\d+/gi, "$1"],
  // Places in a file, which move when lines are added above them.
  [/(\.[a-z]\w{0,5})(:\d+(:\d+)?|\(\d+,\d+\))/g, "$1"],
  [/\bline \d+/gi, "line"],
  [/^[\s>]*\d+(:\d+| ?[|│])/gm, ""],
  [/\s+/g, " "],
];

/** A tool's words less what differs between two runs with the same fault: timings, addresses, line numbers. */
export function steadyText(text: string): string {
  return unsteady.reduce((steady, [pattern, stand]) => steady.replace(pattern, stand), text).trim();
}
