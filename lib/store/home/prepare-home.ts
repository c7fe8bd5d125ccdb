import { randomUUID } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { fail, type Result } from "../../domain/problem";
import { homeFolder, inHome } from "../paths";
import { clearDeadStaging } from "./staging";
import { finishSwap } from "./swap-home";

/** Creates the home, for the owner's eyes only, and proves that it can be written. A restore that was cut short is finished. */
export async function prepareHome(): Promise<Result> {
  const trial = inHome(`.trial-${randomUUID()}`);
  try {
    await mkdir(homeFolder(), { recursive: true, mode: 0o700 });
    await writeFile(trial, "trial");
    await rm(trial);
    const finished = await finishSwap();
    if (finished.ok) await clearDeadStaging();
    return finished;
  } catch (error) {
    return fail(
      `Wheelhouse cannot save its data in ${homeFolder()}.`,
      "Check that the disk has room and that the folder is yours, or set WHEELHOUSE_HOME to another folder.",
      { details: String(error), remedy: "computer" },
    );
  }
}
