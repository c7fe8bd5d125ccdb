import { isTranslation, ownChange } from "../../analysis/imports/own-source";
import type { Finding } from "../../domain/gates/verdict";
import { ok } from "../../domain/problem";
import { capitalised, count, quoted } from "../../wording/count";
import { digest } from "../commands/digest";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import { highestComplexity, type Measured } from "./measure-functions";
import { newlyComplex } from "./newly-complex";

export const examination = defineExamination({
  gather: ({ change }) => ok(ownChange(change, (file) => !isTranslation(file))),
  judge({ files, leftOut }) {
    const looked = files.filter(({ after }) => after).length;
    return conclude(
      { findings: newlyComplex(files).map(findingOf), looked, leftOut },
      {
        passed: `We read ${count(looked, "file")}, and no part has grown too tangled.`,
        nothingToCheck: "There is no app code to check for tangles.",
      },
    );
  },
});

function findingOf({ file, line, name, complexity, rows }: Measured): Finding {
  const part = name ? `the part ${quoted(name, 60)} in ${quoted(file)}` : `a part of ${quoted(file)}`;
  return {
    file,
    line,
    rule: `too-complex#${digest(name ?? "")}`,
    headline: `${capitalised(part)} makes too many choices. It is hard to test, and easy to break.`,
    fix: `Split ${part} into small parts. Keep what it does the same.`,
    detail: `${file}:${line} ${name ?? "An anonymous function"} has a cyclomatic complexity of ${complexity}; the limit is ${highestComplexity}. Each if, loop, case, catch, ternary and logical operator adds one. Extract named helpers, or replace a chain of conditions with a look-up table.`,
    // A long, flat list of cases is easy to follow, and splitting it would make it worse.
    ...(rows > 1 && complexity - rows + 1 <= highestComplexity && { standing: "minor" }),
  };
}
