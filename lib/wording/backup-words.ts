import type { BackupAccount, HeldKey, Withheld } from "../domain/backup";
import { capitalised, quoted } from "./count";

export type BackupWords = {
  holdsKeys: boolean;
  headline: string;
  held: string[];
  leftOut: string[];
  folders: string[];
};

/** All that is said of a backup, from what was found in making it. With no account, it is of the first format. */
export function backupWords(account: BackupAccount | undefined): BackupWords {
  if (!account) {
    const headline = "An older Wheelhouse made it. It may hold your apps' keys, so keep it private.";
    return { holdsKeys: true, headline, held: [], leftOut: [], folders: [] };
  }
  const { withheld, heldKeys, ownFolders } = account;
  const isSure = heldKeys.some((key) => key.in !== "unsearched");
  const warning = isSure ? "It holds keys that we could not leave out." : "It may hold keys.";
  return {
    holdsKeys: heldKeys.length > 0,
    headline: heldKeys.length > 0 ? `${warning} Keep it private.` : "We searched it for keys, and found none in it.",
    held: [...new Set(heldKeys.map(heldSentence))],
    leftOut: [...new Set(withheld.map(withheldSentence))],
    folders: ownFolders.map(({ name, folder, found }) =>
      found
        ? `${quoted(name)} is in your own folder, ${folder}. The backup has its rules and our work on it, but not the app itself.`
        : `We could not find the folder of ${quoted(name)}, ${folder}. Work that waits there is not in the backup.`,
    ),
  };
}

export function withheldSentence({ app, what }: Withheld): string {
  return app ? `${capitalised(what)}, for ${quoted(app.name)}.` : `${capitalised(what)}.`;
}

function heldSentence({ app, in: place, file }: HeldKey): string {
  const name = quoted(app ?? "");
  switch (place) {
    case "history":
      return `${quoted(file)} has a key in it, and is part of the history of ${name}.`;
    case "data":
      return `${quoted(file)} has a key or password in it, and is part of the data of ${name}.`;
    case "records":
      return file.startsWith("AuditRow")
        ? "The record of what was done has a key in it."
        : "The checks or records of a goal have a key in them.";
    case "unsearched":
      return file === ".git"
        ? `We could not search the history of ${name}.`
        : `${quoted(file)}, in ${name}, is too large to search.`;
  }
}
