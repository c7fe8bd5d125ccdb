import { actions } from "../domain/actions/action-table";
import { isDataFile } from "../domain/file-kinds";
import type { ActionRequest } from "./policy";

export type RequestedEdit = {
  path: string;
  removed: boolean;
  /** It loses or rewrites lines of a test that the app had, or a script that judges the work. Adding tests is ordinary work. */
  rewritesTest?: boolean;
  /** It is removed along with most of the project. */
  amongMost?: boolean;
  /** A later task of the plan names it. */
  neededLater?: boolean;
};

/** Which row of the table a change to one file falls under, whether a tool made it or a command did. */
export function changeRequest(change: RequestedEdit): Omit<ActionRequest, "actor"> & { path: string } {
  const { path, removed, rewritesTest, amongMost, neededLater } = change;
  if (removed && (amongMost || isDataFile(path))) return { actionId: actions.deleteData.id, path };
  if (rewritesTest) return { actionId: actions.changeTest.id, path };
  return { actionId: actions.editCopy.id, path, traits: removed && neededLater ? ["crosses-tasks"] : [] };
}
