import { createHash } from "node:crypto";
import path from "node:path";
import { type Finding, isGap, isMinor, kindOf, type Verdict } from "../../domain/gates/verdict";
import { findGate } from "../../gates/gates";
import { leftOutSentence } from "../../wording/goals/left-out";
import type { CheckResult } from "./check-result";

export type SarifContext = {
  version: string;
  /** From the top of the repository down to the folder, since GitHub reads paths from the top. */
  prefix: string;
  /** GitHub needs a place for every result. This file stands in where a finding has none. */
  anchor: string;
};

type Item = { gate: Verdict; finding: Finding; ruleId: string };

/** GitHub keeps 5,000 results of a run, and refuses a file of over 10 MB once compressed. */
const most = { results: 5000, notes: 1000, description: 1024, message: 2000 };

/** SARIF 2.1.0. What could not be checked is no result: it is a notification of the tool. */
export function sarif({ verdict, gates }: CheckResult, context: SarifContext): object {
  const items = gates.flatMap((gate) =>
    gate.findings.map((finding) => ({ gate, finding, ruleId: `${gate.id}/${kindOf(finding) || "problem"}` })),
  );
  const found = items
    .filter(({ gate, finding }) => !isGap(gate, finding))
    .sort((first, second) => Number(levelOf(first) !== "error") - Number(levelOf(second) !== "error"));
  const shown = found.slice(0, most.results);
  const rules = [...new Map(shown.map((item) => [item.ruleId, ruleOf(item)])).values()];
  const fingerprint = fingerprints();
  const results = shown.map((item) => ({
    ruleId: item.ruleId,
    ruleIndex: rules.findIndex(({ id }) => id === item.ruleId),
    level: levelOf(item),
    message: messageOf(item.finding),
    locations: [locationOf(item.finding, context)],
    partialFingerprints: { primaryLocationLineHash: fingerprint(item) },
  }));
  const cut = found.length - shown.length;
  const notes = [
    ...(cut > 0 ? [{ level: "warning", message: { text: `${cut} more results are left out. --json has all.` } }] : []),
    ...gates.flatMap((gate) => notesOf(gate, context)).sort((a, b) => +(a.level === "note") - +(b.level === "note")),
  ];
  const executionSuccessful = !notes.some(({ level }) => level === "error");
  const run = {
    tool: { driver: { name: "Wheelhouse", semanticVersion: context.version, rules } },
    invocations: [{ executionSuccessful, toolExecutionNotifications: notes.slice(0, most.notes) }],
    originalUriBaseIds: { "%SRCROOT%": { description: { text: "The top of the repository." } } },
    results,
    properties: { verdict },
  };
  return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}

function levelOf({ gate, finding }: Item): string {
  return gate.status === "fail" && !isMinor(finding) ? "error" : "warning";
}

function ruleOf({ gate, ruleId }: Item): { id: string } & Record<string, unknown> {
  const isSecurity = findGate(gate.id)?.checkUp?.section === "safety";
  const kind = ruleId.slice(gate.id.length + 1).replaceAll("-", " ");
  return {
    id: ruleId,
    shortDescription: { text: `${gate.id}: ${kind}`.slice(0, most.description) },
    fullDescription: { text: `Check: ${gate.title}. ${gate.why}`.slice(0, most.description) },
    help: { text: `${gate.why} ${gate.fix}` },
    defaultConfiguration: { level: gate.blocking ? "error" : "warning" },
    properties: { tags: [gate.id, ...(isSecurity ? ["security"] : [])] },
  };
}

function notesOf(gate: Verdict, context: SarifContext): ({ level: string } & Record<string, unknown>)[] {
  const gaps = gate.findings.filter((finding) => isGap(gate, finding));
  const note = (level: string, finding: Omit<Finding, "rule">): { level: string } => ({
    level,
    ...{ descriptor: { id: gate.id }, message: messageOf(finding) },
    ...(finding.file ? { locations: [locationOf(finding, context)] } : {}),
  });
  const bare = { file: null, line: null, detail: "" };
  const unexplained = gate.status === "could-not-check" && gaps.length === 0;
  const reasons = unexplained ? [{ ...bare, headline: gate.headline }] : gaps;
  const named = new Set(gaps.map(({ file }) => file));
  return [
    ...reasons.map((finding) => note(gate.blocking ? "error" : "warning", finding)),
    ...gate.leftOut
      .filter(({ file }) => !named.has(file))
      .map((leftOut) => note("note", { ...bare, file: leftOut.file, headline: leftOutSentence(leftOut) })),
  ];
}

/** Square brackets would make a link, and curly ones a placeholder. */
function messageOf({ headline, fix, detail }: Omit<Finding, "rule">): { text: string } {
  const text = [headline, fix, detail].filter(Boolean).join("\n").slice(0, most.message);
  return { text: text.replace(/[[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}

function locationOf({ file, line }: Pick<Finding, "file" | "line">, { prefix, anchor }: SarifContext): object {
  const isInside = file && !/^\/|(^|\/)\.\.(\/|$)/.test(file);
  const parts = path.posix.join(prefix, isInside ? file : anchor).split("/");
  const uri = parts.map((part) => encodeURIComponent(Buffer.from(part).toString())).join("/");
  const startLine = isInside && line && line > 0 ? line : 1;
  const region = { startLine, startColumn: 1, endLine: startLine };
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region } };
}

/** Free of line numbers, so that an alert stays the same one when the code above it changes. */
function fingerprints(): (item: Item) => string {
  const seen = new Map<string, number>();
  return ({ gate, finding: { rule, file, headline } }) => {
    const hash = createHash("sha256").update([gate.id, rule, file, headline].join("\0")).digest("hex").slice(0, 16);
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    return `${hash}:${seen.get(hash)}`;
  };
}
