import { emptySpec, type SampleAccount } from "../../domain/projects/app-spec";
import type { PreviewPlace, PreviewState } from "../../domain/projects/preview";
import { findGoal } from "../../store/goals/goals";
import { findPicture } from "../../store/projects/pictures";
import { findKeeping } from "../../store/projects/preview-data";
import { findPreview } from "../../store/projects/previews";
import { findProject } from "../../store/projects/projects";
import type { Shot } from "../../wording/projects/describe-spot";
import { type KeptStatus, keptStatus } from "../../wording/projects/kept-status";
import type { CopyData } from "../../wording/projects/preview-status";
import { specInForce } from "../projects/views/found";
import { whenWords } from "../when-words";
import { versionToTry } from "./version-to-try";

export type TryView = {
  place: PreviewPlace;
  /** Null when it was never started. */
  state: PreviewState | null;
  /** Only ever of the version that would be tried now. */
  picture: { id: string; shot: Shot } | null;
  data: CopyData;
  accounts: SampleAccount[];
  kept: KeptStatus;
};

export async function viewTry(place: PreviewPlace): Promise<TryView> {
  const [preview, version] = await Promise.all([findPreview(place), versionToTry(place)]);
  const isCurrent = version.ok && version.value.commit === preview?.commit;
  const id = isCurrent ? preview.picture : null;
  const shot = id && (await findPicture(id))?.shot;
  // That an earlier version would not start says nothing about this one.
  const state = !preview || (preview.state.kind === "failed" && !isCurrent) ? null : preview.state;
  const [{ data, accounts, isInMemory }, keeping] = await Promise.all([dataOf(place), findKeeping(place.projectId)]);
  const facts = (state && preview?.facts) ?? null;
  const isLive = state?.kind === "live";
  const added = facts?.accounts.filter(({ email }) => !accounts.some((each) => each.email === email)) ?? [];
  return {
    place,
    state,
    picture: id && shot ? { id, shot } : null,
    data,
    accounts: [...accounts, ...added],
    kept: keptStatus({ keeping, facts, isLive, isInMemory, hasLiveData: data === "live" }, (at) =>
      whenWords(new Date(at)),
    ),
  };
}

async function dataOf({
  projectId,
  goalId,
}: PreviewPlace): Promise<Pick<TryView, "data" | "accounts"> & { isInMemory: boolean }> {
  const [project, goal] = await Promise.all([findProject({ id: projectId }), goalId ? findGoal(goalId) : null]);
  if (!project) return { data: "own", accounts: [], isInMemory: false };
  const { services, sample } = specInForce(project, goal?.workspace?.spec ?? project.spec ?? emptySpec);
  const data = project.appSettings.usesLiveServices ? "live" : services.length > 0 ? "stand-in" : "own";
  return { data, accounts: sample.accounts, isInMemory: services.some(({ memoryStore }) => memoryStore) };
}
