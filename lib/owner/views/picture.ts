import type { Picture } from "../../model/picture";
import { findPicture } from "../../store/pictures";

export function viewPicture(id: string): Promise<Picture | null> {
  return findPicture(id);
}
