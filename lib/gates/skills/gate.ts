import { ok } from "../../domain/problem";
import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineGate } from "../gate";
import { introduced } from "../introduced";
import { type AgentFiles, agentFilesIn } from "./agent-files";
import { findThreats } from "./find-threats";
import { threatFinding } from "./findings";

export const skillsGate = defineGate<AgentFiles>({
  id: "skills",
  title: "Notes for AI tools hold no traps",
  why: "AI tools do what these files say. A bad one can make them steal your keys or hide what they do.",
  fix: "Take the unsafe parts out of the skills and notes for AI tools.",
  blocking: true,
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
