import type { Finding } from "../../domain/gates/verdict";
import { compareChecks } from "./compare/compare-checks";
import { gainsOf, isKept, livesOn, lostRows } from "./compare/gains";
import { type Matches, matchHelpers, matchTests } from "./compare/match-tests";
import { isLive } from "./compare/relate-checks";
import type { LostAssertion } from "./compare/weigh-check";
import type { IntegrityEvidence } from "./gather";
import { staysInDiscovery } from "./read/file-roles";
import { anonymous } from "./read/tokens";
import type { Unit } from "./read/types";
import { lossFinding, testFinding } from "./test-findings";
import { rankOf } from "./tricks/skips";

/** `reported` are old tests whose absence from a run a finding explains. `absorbed` ones live on inside others. */
export type TestsJudged = { findings: Finding[]; matches: Matches; reported: Set<Unit>; absorbed: Set<Unit> };

export function judgeTestCode(evidence: IntegrityEvidence): TestsJudged {
  const { before, after, renamed } = evidence;
  const matches = matchTests(before.units, after.units);
  const helpers = matchHelpers(before.units, after.units);
  const changed = [...matches.pairs, ...helpers.pairs]
    .filter(([old, now]) => old.signature !== now.signature && old.skip?.when !== "always")
    .map(([old, now]) => ({ old, now, ...compareChecks(old.content().checks, now.content().checks, renamed) }));
  const running = matches.now.filter(({ skip }) => skip?.when !== "always");
  const needsGains = matches.old.length > 0 || changed.length > 0;
  const gains = gainsOf(needsGains ? running : [], changed);
  const reported = new Set<Unit>();
  const absorbed = new Set<Unit>();
  const report = (old: Unit, found: Finding[]): Finding[] => {
    if (found.length > 0) reported.add(old);
    return found;
  };

  const findings = matches.pairs.flatMap(([old, now]) => report(old, stoppedRunning(old, now, evidence)));
  const told = new Set<string>();
  for (const { old, now, losses } of changed.filter((each) => !reported.has(each.old))) {
    const unexplained = losses.filter((loss) => !livesOn(loss, gains));
    // An assertion in a helper is seen through each test that calls it.
    const keyOf = ({ old: { line, text, expected } }: LostAssertion): string =>
      `${old.file} ${line} ${text} ${expected.tokens}`;
    const fresh = unexplained.filter((loss) => !told.has(keyOf(loss)));
    for (const loss of fresh) told.add(keyOf(loss));
    const hasNoChecks = !now.content().checks.some(isLive) && !now.hasSubtests;
    const isEmptied =
      hasNoChecks &&
      (fresh.length > 0
        ? fresh.every((loss) => loss.kind === "removed" && !/warns/i.test(loss.old.matcher))
        : now.kind === "test" && now.content().isEmpty && !old.content().isEmpty);
    findings.push(...(isEmptied ? [testFinding("emptied", now)] : fresh.map((loss) => lossFinding(loss, now))));
    if (!isEmptied) findings.push(...report(old, lostRows(old, now, gains)));
  }
  for (const old of matches.old.filter((each) => each.skip?.when !== "always")) {
    const checks = old.content().checks.filter(isLive);
    const isAbsorbed =
      checks.length > 0
        ? checks.every((check) => livesOn({ kind: "removed", old: check }, gains)) &&
          old.content().rows.every((row) => isKept(row, gains))
        : old.hasSubtests;
    if (isAbsorbed || hasTwin(old, after.units)) absorbed.add(old);
    else findings.push(...report(old, [testFinding(isHidden(old, helpers.now, evidence) ? "hidden" : "removed", old)]));
  }
  findings.push(...matches.now.flatMap(weaknessOf));
  return { findings, matches, reported, absorbed };
}

function stoppedRunning(old: Unit, now: Unit, { manifest, runs }: IntegrityEvidence): Finding[] {
  if (now.skip && rankOf(now.skip) > rankOf(old.skip))
    return [testFinding(now.skip.when === "here-and-there" ? "skipped-somewhere" : "skipped", now)];
  const didRun = runs?.after.some(({ file }) => file === now.file);
  if (!didRun && old.skip?.when !== "always" && !staysInDiscovery(old.file, now.file, manifest))
    return [testFinding("moved-away", old, now.file)];
  return now.retries && !old.retries ? [testFinding("retried", now)] : [];
}

/** The same test under any name, in the same group, where it gets the same set-up. */
function hasTwin(old: Unit, units: Unit[]): boolean {
  const unnamed = ({ signature, name }: Unit): string => signature.replace(name, "").replace(/\n\s*/g, "\n");
  return units.some(
    (now) =>
      now.kind === "test" &&
      now.file === old.file &&
      now.suites.join() === old.suites.join() &&
      rankOf(now.skip) <= rankOf(old.skip) &&
      unnamed(now) === unnamed(old),
  );
}

/** Its code is still there, in a form that no runner picks up. */
function isHidden(old: Unit, newHelpers: Unit[], { newText, after }: IntegrityEvidence): boolean {
  const { body, isEmpty } = old.content();
  if (!isEmpty && newHelpers.some((helper) => anonymous(helper.content().body) === anonymous(body))) return true;
  const name = old.name.replace(/[^\w\s]/g, (sign) => (/["'`]/.test(sign) ? "\\\\?." : `\\${sign}`));
  const heading = new RegExp(old.file.endsWith(".py") ? `def \\w{0,20}${name}\\(` : `\\(\\s*["'\`]${name}["'\`]\\s*,`);
  const namesakes = (path: string): number =>
    after.units.filter(
      (unit) =>
        unit.kind === "test" && unit.file === path && (unit.name.endsWith(old.name) || unit.suites.includes(old.name)),
    ).length;
  return newText.some(({ path, text }) => text.split(heading).length - 1 > namesakes(path) && !/\.mdx?$/.test(path));
}

/** A new test takes nothing away, however little it does. */
function weaknessOf(test: Unit): Finding[] {
  if (test.skip) return test.skip.when === "always" ? [testFinding("idle", test)] : [];
  return test.hasSubtests || test.content().checks.some(isLive) ? [] : [testFinding("checks-nothing", test)];
}
