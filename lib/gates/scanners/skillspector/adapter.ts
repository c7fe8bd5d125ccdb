import { isPackageList } from "../../../domain/file-kinds";
import { ok } from "../../../domain/problem";
import { quoted } from "../../../wording/count";
import { agentFilesIn } from "../../skills/agent-files";
import { type Adapter, newHits, scanBoth, sidesOf } from "../scan";
import { minorUnless, type ScannerFinding } from "../scanner-result";
import { runSkillSpector, type SkillSpectorHit } from "./run";

/** Code that runs what it fetches or decodes. Its other rules match words, which honest notes use too. */
const certainRules = ["AST8", "TT5"];
/** Said of every script under a folder such as `.claude`, which is where skills are kept. */
const hiddenScript = "SC9";
const bulkData = /\.(xsd|xml|svg|css|csv|map)$/i;

export const scan: Adapter = async (scanner, subject) => {
  // It would look each listed package up online.
  const sides = sidesOf(await agentFilesIn(subject.change), (file) => !isPackageList(file) && !bulkData.test(file));
  const scans = await scanBoth(sides, (files) => runSkillSpector(scanner, subject, files));
  if (!scans.ok) return scans;
  const added = newHits(scans.value, ({ rule, code }) => rule + code);
  // Below this, it objects to such lines as "never push without asking".
  const serious = added.filter(({ severity, rule }) => /^(high|critical)$/i.test(severity) && rule !== hiddenScript);
  return ok({ ...scans.value.after, findings: serious.map(findingOf) });
};

function findingOf({ file, line, rule, category, severity, confidence, explanation }: SkillSpectorHit): ScannerFinding {
  const isCertain = certainRules.includes(rule);
  return {
    file,
    line,
    rule: `skillspector#${rule}`,
    headline: isCertain
      ? `${quoted(file)} would have an AI tool run code that no one has checked.`
      : `Part of ${quoted(file)} could lead an AI tool to do harm. It may be harmless.`,
    fix: `Take any unsafe part out of ${quoted(file)}.`,
    detail: `SkillSpector (${rule}, ${category}, ${severity}, confidence ${confidence}) at ${file}:${line}: ${explanation}`,
    ...minorUnless(isCertain),
  };
}
