import { isTestFile } from "../../model/file-kinds";
import type { Change } from "../code/change";

/** The pages that a change and its criteria touch. Empty when nothing that can be seen changed. */
export async function pagesTouched(change: Change, criteriaPages: string[]): Promise<string[]> {
  const seen = change.files.filter(({ path }) => !isTestFile(path) && /\.(html?|css|[cm]?[jt]sx?|py)$/i.test(path));
  return seen.length > 0 ? [...new Set([...criteriaPages, "/"])] : [];
}
