import type { Change, FileChange } from "../../evidence/code/change";
import { ok } from "../../model/problem";
import type { LeftOut } from "../../model/verdict";
import { count } from "../../words/count";
import { conclude } from "../conclude";
import { defineGate } from "../gate";
import { introduced } from "../introduced";
import { agentFileTest } from "./agent-files";
import { findThreats } from "./find-threats";
import { threatFinding } from "./findings";

type Evidence = { files: FileChange[]; leftOut: LeftOut[] };

export const skillsGate = defineGate<Evidence>({
  id: "skills",
  title: "Notes for AI tools hold no traps",
  why: "AI tools do what these files say. A bad one can make them steal your keys or hide what they do.",
  fix: "Take the unsafe parts out of the skills and notes for AI tools.",
  blocking: true,
  gather: ({ change }) => ok(agentFilesIn(change)),
  judge({ files, leftOut }) {
    const threats = introduced(
      files,
      (file) => findThreats(file).map((threat) => ({ ...threat, file: file.path })),
      ({ kind, text }) => `${kind} ${text}`,
    );
    const looked = files.filter(({ after }) => after).length;
    return conclude(
      { findings: threats.map(threatFinding), looked, leftOut },
      {
        passed: `We read ${count(looked, "file")} meant for AI tools, and found no traps.`,
        nothingToCheck: "There were no skills or notes for AI tools to read.",
      },
    );
  },
});

function agentFilesIn(change: Change): Evidence {
  const isForAgents = agentFileTest(change);
  // One zero byte makes a file look like a picture, and an agent or a shell would still read it.
  const mustBeText = /(^|\/)(\.\w+rules|\.goosehints|[^./]+)$|\.(bash|zsh|ps1|bat|cmd|rb|pl|php|jsonc)$/i;
  return {
    files: change.files.filter(({ path }) => isForAgents(path)),
    leftOut: change.leftOut
      .filter(({ file }) => isForAgents(file))
      .map((each) =>
        each.reason === "not-text" && mustBeText.test(each.file) ? { ...each, reason: "garbled" } : each,
      ),
  };
}
