import type { FileChooser } from "playwright-core";
import { isSameName } from "../../../domain/goals/check-set-up";
import { quoted } from "../../../wording/count";
import type { FileNamed } from "../../verbs/actions/upload";
import { clickOn } from "../act";
import { askPage } from "../ask-page";
import type { StepAim } from "../explain";
import { whenFound } from "../find/locate";
import { done, red, type StepOutcome, unchecked } from "../outcome";
import { stir, whenCalm } from "../wait";
import type { PageWatch } from "../watch";
import { chooseFile } from "./choose-file";
import { findOpener } from "./find-opener";

/** Clicks and picks the file, or else drops it. A file box that no person could open is never filled. */
export async function uploadTo(watch: PageWatch, aim: StepAim, named: FileNamed): Promise<StepOutcome> {
  const wanted = "sample" in named ? named.sample : watch.files.find(({ name }) => isSameName(name, named.name));
  if (!wanted) return unchecked(`You have not given us a file called ${quoted("name" in named ? named.name : "")}.`);
  const { page } = watch;
  let chooser: FileChooser | undefined;
  const hear = (opened: FileChooser): void => {
    chooser = opened;
  };
  page.on("filechooser", hear);
  try {
    const opener = await whenFound(watch, (survey) => findOpener(watch, survey, aim));
    if (!opener.ok) return opener;
    await clickOn(watch, opener);
    const waited = await whenCalm(watch, async (calm) => (chooser || calm === "still" ? done() : null));
    if (!waited.ok) return waited;

    const accept =
      (await (chooser?.element().getAttribute("accept") ?? askPage(page, "acceptAt", opener.x, opener.y))) ?? "";
    const file = await chooseFile(page, wanted, accept, opener.name);
    if ("ok" in file) return file;
    stir(watch);
    if (chooser) await chooser.setFiles({ ...file, buffer: Buffer.from(file.base64, "base64") });
    else if (!(await askPage(page, "dropFile", opener.x, opener.y, file)))
      return red(`${quoted(opener.name)} does not ask for a file, and does not take one that is dropped on it.`);
    return done();
  } finally {
    page.off("filechooser", hear);
  }
}
