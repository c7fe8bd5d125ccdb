import { filesNamedIn } from "../../browser/grammar/files-named";
import { setUpsNamedIn } from "../../browser/set-ups/named-set-ups";
import { type CheckSetUp, isSameName } from "../../domain/goals/check-set-up";
import type { StepsCheck } from "../../domain/goals/criterion";
import type { GivenFile } from "../../domain/goals/given-file";

/** What a goal's steps may name. */
export type NamedThings = { setUps: CheckSetUp[]; files: GivenFile[] };

/** The check with a copy of each set-up and file that it names. Where `named` lacks one, the copy that it has will do. */
export function wholeCheck(check: StepsCheck, named: NamedThings): StepsCheck {
  const { setUps: ownSetUps = [], files: ownFiles = [], ...bare } = check;
  const known = [
    ...named.setUps,
    ...ownSetUps.filter((own) => !named.setUps.some(({ name }) => isSameName(name, own.name))),
  ];
  const setUps = setUpsNamedIn(check.steps, known);
  const files = filesNamedIn([...check.steps, ...setUps.flatMap(({ steps }) => steps)]).flatMap(
    (wanted) => [...named.files, ...ownFiles].find(({ name }) => isSameName(name, wanted)) ?? [],
  );
  return { ...bare, ...(setUps.length > 0 && { setUps }), ...(files.length > 0 && { files }) };
}
