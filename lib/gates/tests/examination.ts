import { steadyText } from "../../checkout/commands/output/steady-text";
import { unfinishedRunId } from "../../checkout/commands/tests/unfinished-run";
import type { Finding } from "../../domain/gates/verdict";
import type { CommandResult, TestResult } from "../../domain/projects/command-result";
import { capitalised, count, quoted } from "../../wording/count";
import { digest } from "../commands/digest";
import { gatherCommand, judgeRuns } from "../commands/gather-command";
import { type CommandWording, judgeCommand, passUnlessCutShort } from "../commands/judge-command";
import { defineExamination } from "../examination";
import { flakeFinding, withFlakes } from "../flake-finding";
import type { Judgement } from "../gate";
import { compareTests, type Setback } from "./compare-tests";

/** For when the command is judged as a whole. */
const wording: CommandWording = {
  subject: "the test run",
  problem: "problem",
  absent: "Your app has no tests of its own yet.",
  passed: "Your app's tests passed as a whole. We could not read them one by one.",
  failing: "Some of your app's own tests fail.",
  broke: "The test run passed before this change, and now it does not.",
};

const brokeOff = "The test run broke off before it came to the end.";

/** What is said of one test, and of several. */
const setbackWords: Record<Setback["kind"], { one: (name: string) => string; many: string; detail: string }> = {
  broken: {
    one: (name) => `Something that used to work no longer does: ${name}.`,
    many: "things that used to work no longer do",
    detail: "Passed before this change, and fails now.",
  },
  "new-failure": {
    one: (name) => `A test that did not fail before fails now: ${name}.`,
    many: "tests that did not fail before fail now",
    detail: "Fails now, and was not among the failures before this change.",
  },
};

export const examination = defineExamination({
  gather: gatherCommand("test"),
  judge: (runs) => judgeRuns(runs, wording, judgeTests),
});

export function judgeTests(before: CommandResult | undefined, after: CommandResult | undefined): Judgement {
  const flakes = (after?.flakes ?? []).map(({ id, name, flake }) =>
    flakeFinding(flake, id, name === null ? "The test run" : `The test ${quoted(name)}`),
  );
  return withFlakes(compareRuns(before, after), flakes);
}

function compareRuns(before: CommandResult | undefined, after: CommandResult | undefined): Judgement {
  // Old complaints from a tool that runs ahead of the tests are no pass: the tests themselves never ran.
  const whole = judgeCommand(before, after && { ...after, diagnostics: [] }, wording);
  if (!after || whole.status === "could-not-check") return whole;
  if (!after.tests) return whole;

  const setbacks = compareTests(before?.tests ?? [], after.tests);
  const [first] = setbacks;
  if (first) return { status: "fail", headline: headlineOf(first, setbacks), findings: setbacks.map(finding) };

  const oldFailures = after.tests.filter(({ status }) => status === "failed");
  const explained = after.outcome === "passed" || (oldFailures.length > 0 && before?.outcome === "failed");
  if (!explained || oldFailures.some(({ id }) => id === unfinishedRunId)) return whole;
  if (!after.tests.some(({ status }) => status === "passed")) {
    const nonePassed = before?.tests?.some(({ status }) => status === "passed")
      ? "No test passes now."
      : "No test passed before this change, and none does now.";
    const headline = oldFailures.length > 0 ? nonePassed : "The test run passed, but no test ran.";
    return { status: "warn", headline: `${headline} So the tests tell us nothing.`, findings: [] };
  }
  const unchecked = after.flakes?.filter(({ flake }) => flake === "flaky").map(({ id }) => id) ?? [];
  return passUnlessCutShort(tally(after.tests.filter(({ id }) => !unchecked.includes(id))), after, wording);
}

function headlineOf({ kind, test }: Setback, all: Setback[]): string {
  if (test.id === unfinishedRunId) return brokeOff;
  const alike = all.filter((each) => each.kind === kind).length;
  const { one, many } = setbackWords[kind];
  const main =
    alike === 1
      ? one(quoted(test.name))
      : `${capitalised(count(alike, many, many))}, starting with ${quoted(test.name)}.`;
  return all.length === alike ? main : `${main} This change also affects ${count(all.length - alike, "other test")}.`;
}

function finding({ kind, test }: Setback): Finding {
  const { one, detail } = setbackWords[kind];
  return {
    file: test.file,
    line: null,
    // Headlines shorten long names, and two tests can share one.
    rule: `${kind}#${digest(test.id === unfinishedRunId ? steadyText(test.message ?? "") : test.id)}`,
    headline: test.id === unfinishedRunId ? brokeOff : one(quoted(test.name)),
    detail: [test.name, detail, test.message].filter(Boolean).join("\n"),
  };
}

function tally(tests: TestResult[]): string {
  const having = (status: TestResult["status"]): number => tests.filter((test) => test.status === status).length;
  const [failed, skipped] = [having("failed"), having("skipped")];
  return [
    `${count(having("passed"), "test")} passed.`,
    failed > 0 ? `${count(failed, "test")} failed before this change too.` : "",
    skipped > 0 ? `${count(skipped, "test was", "tests were")} skipped.` : "",
  ]
    .filter(Boolean)
    .map(capitalised)
    .join(" ");
}
