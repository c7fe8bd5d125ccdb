import type { Goal } from "../../domain/goals/goal";
import { findPicture } from "../../store/projects/pictures";
import type { Exhibit } from "../builder";

/** Stored pictures, each with its caption. One with no id is passed over. */
export async function loadExhibits(wanted: { caption: string; id: string | null | undefined }[]): Promise<Exhibit[]> {
  const exhibits: Exhibit[] = [];
  for (const { caption, id } of wanted) {
    const picture = id ? await findPicture(id) : null;
    if (picture) exhibits.push({ caption, picture });
  }
  return exhibits;
}

export function referenceOf({ reference }: Goal): Promise<Exhibit[]> {
  return loadExhibits([{ caption: "The owner's reference picture, of how it should look:", id: reference }]);
}
