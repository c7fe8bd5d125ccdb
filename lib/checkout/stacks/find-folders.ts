import { folderOf } from "../../analysis/imports/folders";
import type { ProjectFiles } from "./project-files";

const aside =
  /(^|\/)(_*(tests?|fixtures?|mocks?)_*|e2e|cypress|examples?|samples?|demos?|docs?|documentation|templates?|template-[^/]*|starters?|playgrounds?|bench(marks?)?|third[-_]party|attached_assets|supabase|mobile|ios|android|mockup-sandbox|([^/]*[-_.])?(old|backups?|bak|archived?|legacy)|static|public|assets)(\/|$)/i;
const deepest = 3;

/** Whether a folder's name says that it is no part of the running app. */
export function isAside(folder: string): boolean {
  return aside.test(folder);
}

/** The folders that could be a part, for holding a file with such a name. Those nearest the top come first. */
export function foldersWith({ paths }: ProjectFiles, name: RegExp): string[] {
  const files = paths.filter((file) => name.test(file.slice(file.lastIndexOf("/") + 1)));
  return [...new Set(files.map(folderOf))].filter((folder) => folder.split("/").length <= deepest && !isAside(folder));
}
