import { emptySpec, type SampleAccount } from "../../domain/projects/app-spec";
import type { PreviewPlace, PreviewState } from "../../domain/projects/preview";
import { findGoal } from "../../store/goals/goals";
import { findPicture } from "../../store/projects/pictures";
import { findPreview } from "../../store/projects/previews";
import { findProject } from "../../store/projects/projects";
import type { Shot } from "../../wording/projects/describe-spot";
import type { CopyData } from "../../wording/projects/preview-status";
import { specInForce } from "../projects/views/found";
import { versionToTry } from "./version-to-try";

export type TryView = {
  place: PreviewPlace;
  /** Null when it was never started. */
  state: PreviewState | null;
  /** Only ever of the version that would be tried now. */
  picture: { id: string; shot: Shot } | null;
  data: CopyData;
  accounts: SampleAccount[];
};

export async function viewTry(place: PreviewPlace): Promise<TryView> {
  const [preview, version] = await Promise.all([findPreview(place), versionToTry(place)]);
  const isCurrent = version.ok && version.value.commit === preview?.commit;
  const id = isCurrent ? preview.picture : null;
  const shot = id && (await findPicture(id))?.shot;
  // That an earlier version would not start says nothing about this one.
  const state = !preview || (preview.state.kind === "failed" && !isCurrent) ? null : preview.state;
  return { place, state, picture: id && shot ? { id, shot } : null, ...(await dataOf(place)) };
}

async function dataOf({ projectId, goalId }: PreviewPlace): Promise<Pick<TryView, "data" | "accounts">> {
  const [project, goal] = await Promise.all([findProject({ id: projectId }), goalId ? findGoal(goalId) : null]);
  if (!project) return { data: "own", accounts: [] };
  const { services, sample } = specInForce(project, goal?.workspace?.spec ?? project.spec ?? emptySpec);
  const data = project.appSettings.usesLiveServices ? "live" : services.length > 0 ? "stand-in" : "own";
  return { data, accounts: sample.accounts };
}
