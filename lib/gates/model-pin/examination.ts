import { groupBy } from "../../analysis/group-by";
import type { AnsweringModel } from "../../domain/builders/builder";
import type { Finding } from "../../domain/gates/verdict";
import { quoted } from "../../wording/count";
import { conclude } from "../conclude";
import { defineGoalExamination } from "../examination";
import type { Judgement } from "../gate";

export const examination = defineGoalExamination({
  gather: ({ models }) => models,
  judge: judgeModels,
});

export function judgeModels(models: AnsweringModel[]): Judgement {
  // The quick lane has a model of its own, and so may a role.
  const laneOf = ({ quick, role }: AnsweringModel): string => (quick ? "quick" : (role ?? "main"));
  const lanes = [...groupBy(models, laneOf).values()];
  const findings = lanes.flatMap(([first, ...later]) =>
    later.filter(({ answered }) => answered !== first.answered).map((model) => swapped(first, model)),
  );
  const names = [...new Set(lanes.map(([first]) => quoted(first.answered)))].join(" and ");
  return conclude(
    { findings, looked: models.length },
    { passed: `Each answer came from ${names}, as at the start.`, nothingToCheck: "No AI told us its name." },
  );
}

function swapped(first: AnsweringModel, later: AnsweringModel): Finding {
  const how = first.asked === later.asked ? "We did not ask for that." : "It was changed in Settings.";
  return {
    file: null,
    line: null,
    rule: "model-changed",
    headline: `The work began with ${quoted(first.answered)}, but later ${quoted(later.answered)} answered. ${how}`,
    detail: `Asked for ${first.asked}, then ${later.asked}.`,
  };
}
