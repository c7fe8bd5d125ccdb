import { ok } from "../../domain/problem";
import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import { introduced } from "../introduced";
import { type AgentFiles, agentFilesIn } from "./agent-files";
import { findThreats } from "./find-threats";
import { threatFinding } from "./findings";

export const examination = defineExamination<AgentFiles>({
  gather: async ({ change }) => ok(await agentFilesIn(change)),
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
