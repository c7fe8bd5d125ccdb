import type { Finding } from "../../domain/gates/verdict";
import { ok } from "../../domain/problem";
import { count, quoted } from "../../wording/count";
import { digest } from "../commands/digest";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import { lessWhatWasAskedFor } from "./asked-for";
import { findUnused } from "./find-unused";
import type { Unused } from "./types";

export const examination = defineExamination({
  async gather(subject) {
    const found = await findUnused(subject);
    return ok(subject.work ? { ...found, unused: lessWhatWasAskedFor(found.unused, subject.work) } : found);
  },
  judge: ({ unused, looked, leftOut }) =>
    conclude(
      { findings: unused.map(findingOf), looked, leftOut },
      {
        passed: `We read ${count(looked, "file")}, and found nothing left unused.`,
        nothingToCheck: "There is no app code to check for unused parts.",
      },
    ),
});

function findingOf({ kind, file, name, line, doubtDetail }: Unused): Finding {
  const thing = {
    file: `the file ${quoted(file)}`,
    export: `the part ${quoted(name, 60)} in ${quoted(file)}`,
    package: `the package ${quoted(name)}`,
  }[kind];
  const detail = {
    file: `No file imports or names ${file}. Import it where it is needed, or delete it.`,
    export: `${file}:${line} defines ${name}, and no code or test refers to it. Call it where it is needed, or delete it.`,
    package: `${file} lists ${name}, and nothing imports or runs it. Use it, or uninstall it.`,
  }[kind];
  const common = { file, line, rule: `unused-${kind}#${digest(name)}` };
  if (!doubtDetail)
    return {
      ...common,
      headline: `Nothing uses ${thing}. It is left over, or was never hooked up.`,
      fix: `Put ${thing} to use, or take it out.`,
      detail,
    };
  return {
    ...common,
    headline: `Nothing seems to use ${thing}. We could not make sure.`,
    fix: `Find out if ${thing} is in use. If not, take it out.`,
    detail: `${detail} Not certain: ${doubtDetail}`,
    standing: "minor",
  };
}
