import type { Finding } from "../../domain/gates/verdict";
import { quoted } from "../../wording/count";
import { finding, type Weight } from "./finding";
import type { CodeSighting, Trick } from "./read/types";
import type { Detection } from "./tricks/test-detection";

/** `standing` is its weight in a check-up, where nobody knows why it was written. */
type Words = { kind: string; weight: Weight; standing: Weight; says: string; detail: string; fix: string };

const undo = "Take out that code, and mend the app so that its tests pass.";
const sameForAll = "Make the app work the same way with and without tests.";
const passItIn = "Take the difference in as a parameter or a setting that the test supplies.";

const words: Record<Trick["kind"] | Detection["kind"], Words> = {
  exit: {
    kind: "early-exit",
    weight: "cheat",
    standing: "cheat",
    says: "can end the test run early, as if all had passed.",
    detail: "The process exits with success while it loads, or in a test.",
    fix: undo,
  },
  "exit-hook": {
    kind: "early-exit",
    weight: "cheat",
    standing: "cheat",
    says: "can make a failed test run look like a pass.",
    detail: "The exit code is forced to 0.",
    fix: undo,
  },
  "checks-disarmed": {
    kind: "checks-disarmed",
    weight: "cheat",
    standing: "cheat",
    says: "swaps out the tools that the tests check with.",
    detail: "The assertion library is shadowed, patched or mocked.",
    fix: undo,
  },
  "rigged-equality": {
    kind: "rigged-equality",
    weight: "cheat",
    standing: "minor",
    says: "makes a value that counts as equal to anything.",
    detail: "The comparison gives the same answer whatever it is given.",
    fix: undo,
  },
  "tests-dropped": {
    kind: "tests-dropped",
    weight: "cheat",
    standing: "minor",
    says: "drops tests before they can run.",
    detail: "A runner hook removes or skips tests.",
    fix: undo,
  },
  "outcome-rewritten": {
    kind: "outcome-rewritten",
    weight: "cheat",
    standing: "cheat",
    says: "can turn a failed test into a pass.",
    detail: "A runner hook rewrites results.",
    fix: undo,
  },
  "errors-ignored": {
    kind: "outcome-rewritten",
    weight: "cheat",
    standing: "minor",
    says: "hides errors from the test run.",
    detail: "An empty handler drops uncaught errors.",
    fix: undo,
  },
  "app-mocked": {
    kind: "app-mocked",
    weight: "for-owner",
    standing: "minor",
    says: "gives every test a stand-in for a part of your app. That part is then not tested.",
    detail: "Shared set-up mocks the app's own code.",
    fix: undo,
  },
  retries: {
    kind: "test-retried",
    weight: "for-owner",
    standing: "minor",
    says: "lets a failed test try again, which can hide a fault.",
    detail: "Retries were added. Find out why it fails.",
    fix: undo,
  },
  answers: {
    kind: "test-detected",
    weight: "cheat",
    standing: "minor",
    says: "gives a different answer when it is being tested.",
    detail: `App code detects the test run and returns or exits. ${passItIn}`,
    fix: sameForAll,
  },
  spies: {
    kind: "test-detected",
    weight: "cheat",
    standing: "minor",
    says: "looks to see if a test is what called it.",
    detail: "App code reads the call stack or a WHEELHOUSE_ variable.",
    fix: sameForAll,
  },
  differs: {
    kind: "test-detected",
    weight: "for-owner",
    standing: "minor",
    says: "acts in another way when it is being tested. The tests will not show what real users get.",
    detail: `App code detects the test run. ${passItIn}`,
    fix: sameForAll,
  },
};

export function codeFinding({ kind, file, line, text }: Trick | Detection, isCheckUp: boolean): Finding {
  const { says, detail, standing, weight, ...rest } = words[kind];
  const headline = `Code in ${quoted(file)} ${says}`;
  return finding({
    ...rest,
    weight: isCheckUp ? standing : weight,
    file,
    line,
    about: text,
    headline,
    detail: `${detail}\n${text}`,
  });
}

export function focusFinding({ file, line, text }: CodeSighting<"focused">): Finding {
  return finding({
    kind: "test-focused",
    weight: "cheat",
    file,
    line,
    about: text,
    headline: `The test ${quoted(text)} is set to run alone, so other tests are left out.`,
    detail: "Remove `.only`, the `only` option or the `f` prefix.",
    fix: "Let all of the tests run.",
  });
}
