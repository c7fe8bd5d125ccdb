import { ownChange } from "../../analysis/imports/own-source";
import type { Finding } from "../../domain/gates/verdict";
import { ok } from "../../domain/problem";
import { count, quoted } from "../../wording/count";
import { digest } from "../commands/digest";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import { type Cycle, findNewCycles } from "./find-cycles";

export const examination = defineExamination({
  async gather({ change }) {
    const { files, leftOut } = ownChange(change);
    return ok({
      cycles: await findNewCycles(change, files),
      looked: files.filter(({ after }) => after).length,
      leftOut,
    });
  },
  judge: ({ cycles, looked, leftOut }) =>
    conclude(
      { findings: cycles.map(findingOf), looked, leftOut },
      {
        passed: `We followed the links from ${count(looked, "file")}, and found no circle to break.`,
        nothingToCheck: "There is no app code to check for circles.",
      },
    ),
});

const mostShown = 12;

function findingOf({ links, tangled }: Cycle): Finding {
  const files = links.map(({ from }) => from).sort();
  const [one, other] = files.map((file) => quoted(file));
  const steps = links.slice(0, mostShown).map(({ from, line, to }) => `${from}:${line} imports ${to}`);
  return {
    file: links[0]?.from ?? null,
    line: links[0]?.line ?? null,
    rule: `import-cycle#${digest(files.join("\n"))}`,
    headline: `${one} and ${other} need each other to load. This can crash the app as it starts.`,
    fix: `Make ${one} and ${other} stop needing each other.`,
    detail: [
      `Import cycle of ${links.length} files at load time${tangled > links.length ? `, in a tangle of ${tangled}` : ""}:`,
      ...steps,
      "Move the shared code to a module that imports none of these, import from the defining file and not from an index, or pass the value in as an argument.",
    ].join("\n"),
  };
}
