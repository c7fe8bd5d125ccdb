import type { Finding } from "../../domain/gates/verdict";
import { ok } from "../../domain/problem";
import { count, quoted } from "../../wording/count";
import { digest } from "../commands/digest";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import type { Judgement } from "../gate";
import { notAmong } from "../introduced";
import { type Crossing, type Crossings, findCrossings } from "./layers/find-crossings";
import { layersFile } from "./layers/project-layers";

export const examination = defineExamination({
  gather: async (subject) => ok(await findCrossings(subject)),
  judge,
});

const brokenList: Finding = {
  file: layersFile,
  line: null,
  rule: "unreadable-layers",
  headline: `We could not read ${quoted(layersFile)}. The rules in it were not checked.`,
  fix: `Mend the list of rules in ${quoted(layersFile)}.`,
  detail: `${layersFile} must be a YAML list of entries, each with the glob patterns "from" and "mayNotImport".`,
  // It is read from the old version, so no change could get past it if it blocked.
  standing: "minor",
};

function judge({ now, old, partlyRead, looked, leftOut }: Crossings): Judgement {
  const target = ({ kind, link }: Crossing): string => `${kind} ${link.to ?? link.specifier}`;
  // Each file's own past comes first. What is left may have moved with its code from another file.
  const { added, gone } = notAmong(now, old, (crossing) => `${crossing.link.from} ${target(crossing)}`);
  const findings = notAmong(added, gone, target).added.map(findingOf);
  const lintSettings = partlyRead.filter((file) => file !== layersFile);
  return conclude(
    {
      findings: partlyRead.includes(layersFile) ? [...findings, brokenList] : findings,
      looked,
      leftOut: [...leftOut, ...lintSettings.map((file) => ({ file, reason: "partly-parsed" as const }))],
    },
    {
      passed: `We read ${count(looked, "file")}, and found no link to undo.`,
      nothingToCheck: "There is no code to check for links between parts.",
    },
  );
}

function findingOf(crossing: Crossing): Finding {
  const { from, to, specifier, line } = crossing.link;
  const [importer, imported] = [quoted(from), quoted(to ?? specifier)];
  const common = { file: from, line, rule: `${crossing.kind}#${digest(to ?? specifier)}` };
  const importDetail = `${from}:${line} imports "${specifier}"`;
  switch (crossing.kind) {
    case "server-code-in-browser":
      return {
        ...common,
        headline: `${importer} runs in the browser, but pulls in server code from ${imported}. That can break the page or leak keys.`,
        fix: `Make ${importer} ask the server for what it needs. Keep server code out of it.`,
        detail: `${importDetail}. Browser code reaches server code: ${[from, ...crossing.way.map((link) => link.to ?? link.specifier)].join(" -> ")}. Call a route or a server action, use "import type" for types, or move what both sides need to a shared module with no server imports.`,
      };
    case "test-code-in-app":
      return {
        ...common,
        headline: `${importer} leans on ${imported}, which is meant for tests. Real users could get test data.`,
        fix: `Make ${importer} work without ${imported}.`,
        detail: `${importDetail}, which is test code. Move what both need into the source, and import it from the tests.`,
      };
    case "against-layers":
      return {
        ...common,
        headline: `${importer} uses ${imported}. The rules of your app say that it may not.`,
        fix: `Make ${importer} work without reaching into ${imported}.`,
        detail: `${importDetail}, against a rule set down ${crossing.layer.source ? `in ${crossing.layer.source}` : "by the architect"}: ${crossing.layer.detail}. Go through a layer that it may use, or have the caller pass the value in. Editing the rule has no effect on this change.`,
        ...(crossing.layer.onlyWarns && { standing: "minor" }),
      };
  }
}
