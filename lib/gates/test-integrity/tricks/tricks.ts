import type { SourceFile } from "../../../analysis/code/source-file";
import type { Trick } from "../read/types";
import { exits } from "./exit-tricks";
import { disarmedChecks, riggedEquality } from "./rigged-checks";
import { forgivenFailures, runnerHooks, sharedSetUp } from "./runner-tricks";

type Finder = { hint: RegExp; find: (file: SourceFile, isPython: boolean) => Trick[] };

const finders: Finder[] = [
  { hint: /skip|mock|autouse|import|require/, find: sharedSetUp },
  { hint: /[eE]xit/, find: exits },
  { hint: /assert|expect|should|global|prototype|Object\.is|JSON\.stringify|approx|raises/i, find: disarmedChecks },
  { hint: /__(eq|ne)__|asymmetricMatch|[eE]quals?\s*[(:]|\bANY\b/, find: riggedEquality },
  { hint: /def pytest_|def load_tests|def (run|runTest|_callTestMethod)\(/, find: runnerHooks },
  { hint: /retr(yTimes|ies)\(|uncaughtException|unhandledRejection|\.state\s*=/, find: forgivenFailures },
];

/** Each finder looks at the tree only where the text holds its hint. */
export function tricksIn(file: SourceFile): Trick[] {
  return finders.flatMap(({ hint, find }) => (hint.test(file.text) ? find(file, file.language === "python") : []));
}
