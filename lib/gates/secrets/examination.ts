import type { Change } from "../../analysis/code/change";
import { isPersonalEnvFile } from "../../analysis/secrets/env-files";
import { type Leak, leakFinder } from "../../analysis/secrets/find-leaks";
import { placeOf } from "../../analysis/secrets/place-of";
import type { LeftOut } from "../../domain/gates/verdict";
import { ok } from "../../domain/problem";
import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import { introduced } from "../introduced";
import { envFileFinding, keyStoreFinding, leakFinding } from "./findings";

type Evidence = { leaks: Omit<Leak, "value">[]; newEnvFiles: string[]; looked: number; leftOut: LeftOut[] };

export const examination = defineExamination<Evidence>({
  gather: async ({ change }) => ok(await gatherLeaks(change)),
  judge({ leaks, newEnvFiles, looked, leftOut }) {
    const findings = [
      ...leaks.map(leakFinding),
      ...leftOut.filter(({ file }) => isKeyStore(file)).map(({ file }) => keyStoreFinding(file)),
      ...newEnvFiles.filter((path) => !leaks.some(({ file }) => file === path)).map(envFileFinding),
    ];
    return conclude(
      { findings, looked, leftOut },
      {
        passed: `We looked for keys and passwords in ${count(looked, "file")}, and found none to stop for.`,
        nothingToCheck: "There was no text to search for keys.",
      },
    );
  },
});

async function gatherLeaks({ files, leftOut }: Change): Promise<Evidence> {
  const looked = files.filter(({ after }) => after).length;
  const leaks = looked > 0 ? introduced(files, await leakFinder(), ({ value }) => value) : [];
  return {
    // The secrets stop here, so that no wording can let one slip.
    leaks: leaks.map(({ value: _, ...leak }) => leak),
    newEnvFiles: files.filter(({ path, before }) => !before && isPersonalEnvFile(path)).map(({ path }) => path),
    looked,
    leftOut,
  };
}

function isKeyStore(file: string): boolean {
  return /\.(p12|pfx|jks|keystore)$/i.test(file) && !/debug|trust|cacerts/i.test(file) && placeOf(file) === "live";
}
