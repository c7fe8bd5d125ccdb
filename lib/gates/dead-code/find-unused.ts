import { ownChange } from "../../analysis/imports/own-source";
import type { LeftOut } from "../../domain/gates/verdict";
import type { Subject } from "../subject";
import { findAdditions } from "./additions";
import { firstLook } from "./first-look";
import { settlePython } from "./settle-python";
import { settleScripts } from "./settle-scripts";
import type { Unused } from "./types";

export type UnusedCode = { unused: Unused[]; looked: number; leftOut: LeftOut[] };

/** Each stage costs more than the last, and runs only if the last left something open. */
export async function findUnused(subject: Subject): Promise<UnusedCode> {
  const { change } = subject;
  const { files, leftOut } = ownChange(change);
  const additions = await findAdditions(change, files);
  const looked = files.filter(({ after }) => after).length + new Set(additions.packages.map(({ file }) => file)).size;
  if (Object.values(additions).every((added) => added.length === 0)) return { unused: [], looked, leftOut };
  const suspects = await firstLook(change.after, additions);
  const isPython = ({ file }: Unused): boolean => /\.(py|txt|toml)$/i.test(file);
  const python = await settlePython(change.after, suspects.filter(isPython));
  const scripts = await settleScripts(
    subject,
    suspects.filter((suspect) => !isPython(suspect)),
  );
  return { unused: [...scripts, ...python], looked, leftOut };
}
