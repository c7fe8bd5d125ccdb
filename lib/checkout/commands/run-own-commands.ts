import type { AppSpec } from "../../domain/projects/app-spec";
import type { CommandResults } from "../../domain/projects/command-result";
import { type CheckCommandName, checkCommandNames } from "../../domain/projects/commands";
import { partName } from "../../wording/projects/app-spec";
import type { Checkout, RunSettings } from "../checkout";
import { lacksItsTool, mergeResults } from "./merge-results";

const lostChecks: Record<CheckCommandName, string> = {
  test: "its tests",
  typecheck: "the check that its parts fit",
  lint: "the check of its house rules",
  build: "the step that puts it together",
};

/**
 * Runs the commands of the owner's own version. One that we found, and whose tool the app does not install, is taken out of
 * the spec and noted. One that the owner typed stays, for them to correct.
 */
export async function runOwnCommands(
  checkout: Checkout,
  { commands }: Pick<RunSettings, "commands">,
  names: readonly CheckCommandName[] = checkCommandNames,
): Promise<{ spec: AppSpec; results: CommandResults; notes: string[] }> {
  const [spec, ran] = [await checkout.spec(), await checkout.runCommands(names)];
  const lost = commands ? [] : ran.filter(lacksItsTool);
  const parts = spec.parts.map((part, index) => {
    const without = lost.filter((each) => each.part === index).map(({ name }) => [name, null]);
    return { ...part, commands: { ...part.commands, ...Object.fromEntries(without) } };
  });
  const notes = lost.map(({ part, name }) => {
    const where = parts.length > 1 && parts[part] ? partName(parts[part]) : "your app";
    return `For ${where}, we could not run ${lostChecks[name]}. The tool for that is not among its packages.`;
  });
  return { spec: { ...spec, parts }, results: mergeResults(ran.filter((each) => !lost.includes(each))), notes };
}
