import type { Goal } from "../../domain/goals/goal";
import { findPicture } from "../../store/projects/pictures";
import type { BriefPicture } from "../builder";

/** Stored pictures, each with its caption. One with no id is passed over. */
export async function loadPictures(
  wanted: { caption: string; id: string | null | undefined }[],
): Promise<BriefPicture[]> {
  const pictures: BriefPicture[] = [];
  for (const { caption, id } of wanted) {
    const picture = id ? await findPicture(id) : null;
    if (picture) pictures.push({ caption, picture });
  }
  return pictures;
}

export function referenceOf({ reference }: Goal): Promise<BriefPicture[]> {
  return loadPictures([{ caption: "The owner's reference picture, of how it should look:", id: reference }]);
}
