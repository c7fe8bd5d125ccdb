import { realpath } from "node:fs/promises";
import os from "node:os";
import { fail, type Result } from "../../../domain/problem";
import { locateFolder } from "../../../git/folder/locate-folder";
import { isWithin } from "../../../sandbox/is-within";
import { homeFolder } from "../../../store/paths";

/** The real path of a folder that may be a project's. */
export async function locateAppFolder(typed: string): Promise<Result<string>> {
  const located = await locateFolder(typed);
  if (!located.ok) return located;
  if (isWithin(located.value, os.homedir())) {
    return fail("That folder holds much more than one app.", "Choose the folder of the app itself.");
  }
  if (isWithin(located.value, await realpath(homeFolder()))) {
    return fail(
      "That folder holds Wheelhouse's own records, which a builder must never see.",
      "Choose the folder of the app itself.",
      { details: `Wheelhouse's home is ${homeFolder()}. WHEELHOUSE_HOME moves it.` },
    );
  }
  return located;
}
