import { ok } from "../../domain/problem";
import { defineExamination } from "../examination";
import { judgePackages } from "./judge-packages";
import { vetChange } from "./vet-change";

export const examination = defineExamination({
  gather: async (subject) => ok(await vetChange(subject.change, subject)),
  judge: judgePackages,
});
