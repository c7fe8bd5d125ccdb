import type { Result } from "../../domain/problem";
import { transact } from "../../store/database/database";
import { setBuildersAtOnce } from "../../store/settings";
import { changeSharedSetting } from "../in-person";

/** The one limit over all projects. Steps under way finish, even if there are now too many of them. */
export function setAtOnce(atOnce: number): Promise<Result> {
  return transact(() => changeSharedSetting({ atOnce }, () => setBuildersAtOnce(atOnce)));
}
