import { ok } from "../../domain/problem";
import { defineGate } from "../gate";
import { judgePackages } from "./judge-packages";
import { vetChange } from "./vet-change";

export const packagesGate = defineGate({
  id: "packages",
  title: "Outside parts are real and safe",
  why: "Your app runs code that other people wrote. A fake or flawed part can steal your keys or your users' data.",
  fix: "Use only outside parts that are real, well known and free of known flaws.",
  blocking: true,
  gather: async (subject) => ok(await vetChange(subject.change, subject)),
  judge: judgePackages,
});
