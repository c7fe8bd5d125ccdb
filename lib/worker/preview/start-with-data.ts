import { setUpCalled, setUpsNamedIn } from "../../browser/set-ups/named-set-ups";
import type { Checkout } from "../../checkout/checkout";
import type { SampleSetUp } from "../../domain/goals/check-set-up";
import { ok, type Result } from "../../domain/problem";
import type { CopyFacts } from "../../domain/projects/kept-data";
import type { Preview } from "../../domain/projects/preview";
import type { Project } from "../../domain/projects/project";
import { sampleFor } from "../../engine/proof/sample";
import { findKeptData } from "../../store/projects/preview-data";
import { saveOtherCopies } from "./keep-saving";

/** Starts the app on the tester's sample data, with what the owner has kept on top. A sample that fails is done without. */
export async function startWithData(
  checkout: Checkout,
  { projectId, goalId }: Preview,
  project: Project,
): Promise<Result<{ url: string; facts: CopyFacts }>> {
  await saveOtherCopies(projectId);
  const kept = await findKeptData(projectId);
  // Made-up data must never land in a live service.
  const sample = project.appSettings.usesLiveServices ? undefined : await sampleFor(projectId, goalId);
  const started = await checkout.start({ sample, kept: kept.bytes });
  if (!started.ok) return started;

  const { carried, hasSample } = (await checkout.previewEntries()) ?? {};
  const facts: CopyFacts = {
    accounts: sample && hasSample ? accountsOf(sample) : [],
    ...(sample && !hasSample && { failedSample: sample.name }),
    ...(kept.savedAt !== null && carried && { given: { savedAt: kept.savedAt, carried } }),
    standsOn: kept.savedAt,
  };
  return ok({ url: started.value.url, facts });
}

/** `setUps` may hold more than those that the sample starts with. */
function accountsOf({ name, setUps }: SampleSetUp): CopyFacts["accounts"] {
  const own = setUpCalled(name, setUps);
  return [...new Set(own ? [own, ...setUpsNamedIn(own.steps, setUps)] : [])].flatMap(({ accounts = [] }) => accounts);
}
