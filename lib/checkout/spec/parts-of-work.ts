import { type AppSpec, frontPart, type Part } from "../../domain/projects/app-spec";
import { checkCommandNames, noCommands } from "../../domain/projects/commands";

/** From the likeliest to the least likely way for a part of the work to be one that was there before. */
const likenesses: ((old: Part, part: Part) => boolean)[] = [
  (old, part) => old.folder === part.folder && old.stack === part.stack,
  (old, part) => old.folder === part.folder && old.language === part.language,
  (old, part) => old.folder === part.folder && hasChecks(old),
  // It was moved.
  (old, part) => old.stack === part.stack && old.stack !== "unknown" && Boolean(old.start && part.start),
];

/** Each part keeps the checks that it had, and the steps go on visiting the same one. With `addsChecks`, a new part brings its own. */
export function partsOfWork(frozen: AppSpec, found: AppSpec, addsChecks: boolean): Part[] {
  const gone = new Set(frozen.parts);
  const olds = new Map<Part, Part>();
  for (const isLike of likenesses) {
    for (const part of found.parts.filter((each) => !olds.has(each))) {
      const old = [...gone].find((each) => isLike(each, part));
      if (old && gone.delete(old)) olds.set(part, old);
    }
  }
  const oldFront = frontPart(frozen);
  const front = found.parts.find(
    (part) => oldFront?.hasPages && olds.get(part) === oldFront && part.start && part.hasPages,
  );
  const parts = found.parts.map((part) => ({
    ...part,
    commands: {
      ...(olds.get(part)?.commands ?? (addsChecks ? part.commands : noCommands)),
      install: part.commands.install,
    },
    hasPages: front ? part === front : part.hasPages,
  }));
  // Removing a part must not switch its checks off.
  const stillChecked = [...gone]
    .filter(hasChecks)
    .map((part) => ({ ...part, commands: { ...part.commands, install: null }, start: null, hasPages: false }));
  return [...parts, ...stillChecked];
}

function hasChecks({ commands }: Part): boolean {
  return checkCommandNames.some((name) => commands[name]);
}
