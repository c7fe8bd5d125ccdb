import type { PreviewPlace, PreviewState } from "../../model/preview";
import { findPicture } from "../../store/pictures";
import { findPreview } from "../../store/previews";
import type { Shot } from "../../words/describe-spot";
import { versionToTry } from "../try/version-to-try";

export type TryView = {
  place: PreviewPlace;
  /** Null when it was never started. */
  state: PreviewState | null;
  /** Only ever of the version that would be tried now. */
  picture: { id: string; shot: Shot } | null;
};

export async function viewTry(place: PreviewPlace): Promise<TryView> {
  const [preview, version] = await Promise.all([findPreview(place), versionToTry(place)]);
  const isCurrent = version.ok && version.value.commit === preview?.commit;
  const id = isCurrent ? preview.picture : null;
  const shot = id && (await findPicture(id))?.shot;
  // That an earlier version would not start says nothing about this one.
  const state = !preview || (preview.state.kind === "failed" && !isCurrent) ? null : preview.state;
  return { place, state, picture: id && shot ? { id, shot } : null };
}
