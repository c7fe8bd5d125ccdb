import path from "node:path";
import type { Checkout } from "../../../checkout/checkout";
import { excerpt } from "../../../checkout/commands/output/excerpt";
import { withoutLocalPaths } from "../../../checkout/commands/output/without-local-paths";
import { bytesOrNull } from "../../../checkout/files/read-text";
import { readProject } from "../../../gates/packages/manifests/read-project";
import type { Concern, Ecosystem, Vetting, WantedPackage } from "../../../gates/packages/types";
import { vetChange } from "../../../gates/packages/vet-change";
import { vetPackages } from "../../../gates/packages/vet-packages";
import { savedLike } from "../../../git/copies/saved-like";
import type { ToolContext } from "../tool";
import { clearConcerns, refusePackage } from "./clear-concerns";
import type { InstallPlan } from "./plan";
import { planForNode } from "./plan-for-node";
import { planForPython } from "./plan-for-python";
import type { PackageRequest } from "./read-request";
import { readUnkeptChange } from "./read-unkept-change";

/** Vets, records, vets what the packages bring with them, and only then installs. */
export async function addPackages(
  context: ToolContext,
  ecosystem: Ecosystem,
  requests: PackageRequest[],
  { dev, folder }: { dev: boolean; folder: string },
): Promise<string> {
  const { checkout } = context;
  const project = await checkout.files.asProject();
  if (ecosystem === "npm" && !project.has(path.posix.join(folder, "package.json")))
    return refusePackage(
      context,
      requests[0]?.name,
      `There is no package.json in ${folder || "the project's top folder"}. Write one first.`,
    );
  const change = await readUnkeptChange(context);
  const listed = (await readProject(change.before)).packages.filter(
    (each) => each.ecosystem === ecosystem && !each.isLimit && !each.address,
  );
  const wanted = requests.map(({ name, range }): WantedPackage => {
    const earlierRange = listed.find((each) => each.name === name)?.range;
    const arrival = earlierRange === undefined ? "new" : "bump";
    return { ecosystem, name, range: range || (earlierRange ?? ""), arrival, earlierRange, file: null, line: null };
  });
  // The install also takes whatever the builder has written into a manifest by hand.
  const [vetted, byHand] = [await vetPackages(wanted, vettingOf(context)), await vetChange(change, vettingOf(context))];
  const first = [...vetted.concerns, ...byHand.concerns];
  const additions = requests.map((each, index) => ({
    ...each,
    range: wanted[index]?.range ?? "",
    version: vetted.versions[index] ?? "",
  }));
  const plan =
    ecosystem === "npm"
      ? await planForNode(project, additions, dev, folder)
      : await planForPython(checkout.files, project, additions, dev, folder);
  if (typeof plan === "string") return plan;
  const readOnly = await context.whyReadOnly(plan.manifest);
  const stopped = readOnly
    ? `Refused: ${readOnly}`
    : await clearConcerns(context, wanted, { concerns: first, leftOut: byHand.leftOut });
  if (stopped !== undefined) return stopped;

  const installed = await undoneOnFailure(checkout, plan, () => install(context, plan, first));
  if (typeof installed === "string") return installed;
  const names = additions.map(({ name, version }) => `${name} ${version}`).join(", ");
  const notes = vetted.concerns.filter(({ weight }) => weight === "note").map(({ headline }) => headline);
  return [`Installed ${names}, and recorded in ${plan.manifest}.`, ...new Set(notes)].join(" ");
}

/** Gives what to tell the builder if it did not work. */
async function install(context: ToolContext, plan: InstallPlan, cleared: Concern[]): Promise<string | undefined> {
  const { checkout } = context;
  if (plan.text !== undefined) {
    const saved = savedLike(plan.manifest, await bytesOrNull(checkout.files, plan.manifest), plan.text);
    await checkout.files.write(plan.manifest, "bytes" in saved ? saved.bytes : plan.text);
  }
  const unrecorded = await failureOf(checkout, plan.record);
  if (unrecorded) return unrecorded;
  const { concerns, leftOut } = await vetChange(await readUnkeptChange(context), vettingOf(context));
  const further = concerns.filter(({ headline }) => !cleared.some((each) => each.headline === headline));
  return (
    (await clearConcerns(context, [], { concerns: further, leftOut })) ?? failureOf(checkout, await plan.install())
  );
}

function vettingOf({ checkout, signal }: ToolContext): Vetting {
  return { confined: checkout.confined, signal };
}

async function failureOf(checkout: Checkout, command: string | string[] | null): Promise<string | undefined> {
  const run = command ? await checkout.run({ command, profile: "install" }) : null;
  if (!run || run.exitCode === 0) return undefined;
  return `Error: the install failed, and nothing was recorded.\n${excerpt(withoutLocalPaths(checkout)(run.output))}`;
}

async function undoneOnFailure(
  { files }: Checkout,
  plan: InstallPlan,
  work: () => Promise<string | undefined>,
): Promise<string | undefined> {
  const saved = new Map<string, Buffer | null>();
  for (const file of plan.touched) {
    const { kind } = await files.stat(file);
    if (kind === "folder" || kind === "other") return `Error: ${file} is not a plain file.`;
    saved.set(file, kind === "file" ? await files.read(file) : null);
  }
  const failure = await work().catch((error: Error) => `Error: ${error.message}`);
  for (const [file, content] of saved)
    if (failure !== undefined || plan.passing.includes(file)) await files.write(file, content);
  return failure;
}
