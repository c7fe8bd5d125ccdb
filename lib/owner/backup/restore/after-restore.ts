import { rm } from "node:fs/promises";
import { fail, ok, type Result } from "../../../domain/problem";
import { placeFile } from "../../../git/copies/inside";
import { inHome } from "../../../store/paths";
import { recordChange } from "../../in-person";
import { unreadName } from "../contents";
import { listStillNeeded } from "./still-needed";

/** The owner's own copy of a private file that the backup left out. Only a place that still lacks it is written. */
export async function putFileBack(file: string, content: Uint8Array): Promise<Result> {
  if (!(await listStillNeeded()).some((needed) => needed.file === file))
    return fail("That file is not missing any more.", "Open this page again to see what is.");
  if (content.length === 0) return fail("No file was chosen, or it is empty.", "Choose your own copy of the file.");
  const [apps = "", app = "", ...inside] = file.split("/");
  return recordChange(null, { fileBack: inside.join("/") }, async () =>
    ok(await placeFile(inHome(apps, app), inside.join("/"), Buffer.from(content))),
  );
}

/** Home then stops asking for what is still missing. */
export function markRestoreRead(): Promise<void> {
  return rm(inHome(unreadName), { force: true });
}
