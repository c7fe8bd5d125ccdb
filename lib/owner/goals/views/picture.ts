import type { Picture } from "../../../domain/picture";
import { findPicture } from "../../../store/projects/pictures";

export function viewPicture(id: string): Promise<Picture | null> {
  return findPicture(id);
}
