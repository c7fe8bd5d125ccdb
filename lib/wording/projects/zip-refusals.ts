import { limits } from "../../domain/goals/limits";
import { type Failure, fail } from "../../domain/problem";
import { quoted } from "../count";

export const zipLimitWords = `${limits.zipBytes / 1e6} MB`;
const openItYourself = "Unzip it yourself, then choose the folder of your app.";
const getItAgain = "Download it again, then choose the new file.";

/** Why a zip file did not become a project. */
export const zipRefusals = {
  noneChosen: fail("No zip file was chosen.", "Choose the one that holds your app."),
  notZip: fail("That is not a zip file.", "Download your app as a zip file, then choose that."),
  empty: fail("That zip file has no app in it: it is empty.", getItAgain),
  damaged: fail("That zip file is damaged, or was cut short.", getItAgain),
  encrypted: fail("That zip file is locked with a password.", openItYourself),
  unknownMethod: fail("That zip file is packed in a way that we cannot open.", openItYourself),
  longName: fail(
    "A file in that zip has a name too long for this computer.",
    "Give it a short name, and zip it again.",
  ),
  tooLarge: fail(`That zip file is larger than ${zipLimitWords}.`, openItYourself),
  tooLargeUnpacked: fail(`That zip file holds more than ${limits.zipUnpackedBytes / 1e9} GB of files.`, openItYourself),
  noRoom: fail("This computer's disk has no room for that zip file.", "Free some space, then try again."),
  unreadable: fail("We are not allowed to read that zip file.", "Save a copy of it, and choose that."),
  tooManyFiles: (most: number): Failure =>
    fail(`That zip file holds more than ${most.toLocaleString("en")} files.`, openItYourself),
  leadsOut: (file: string): Failure =>
    fail(`${quoted(file)} in that zip file leads out of the app's folder.`, "Take it out, and zip your app again."),
};
