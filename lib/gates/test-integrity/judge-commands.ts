import type { FileChange } from "../../analysis/code/change";
import type { Finding } from "../../domain/gates/verdict";
import { quoted } from "../../wording/count";
import { type CommandWeakening, checker, compareCommands } from "./compare/compare-commands";
import { finding } from "./finding";
import type { SettingsChange } from "./judge-settings";
import type { ToolSetting } from "./read/read-settings";

const slips: Record<CommandWeakening, string> = {
  "failure-ignored": "now counts as a pass even when it fails.",
  replaced: "no longer checks anything.",
  narrowed: "can now pass with tests left out.",
  "answers-rewritten": "now saves whatever the app gives as the right answer.",
  changed: "was changed, and may check less than it did.",
};

/** `npm run name`, or pnpm's `"/^prefix/"` for several at once. */
const scriptCall = /\b(?:npm|pnpm|yarn)(?: run)? (?:"\/\^?([\w:-]+)[^"]*"|([\w:.-]+))(?: --(?= ))?/g;
const bareTsc = /(?<=^|&& )tsc( --noEmit)?(?= &&|$)/g;

export function commandFinding(slip: CommandWeakening, file: string, name: string, old: string, now: string): Finding {
  const values =
    slip === "changed" && old && now && old.length + now.length < 140
      ? ` It was ${quoted(old)}, and is now ${quoted(now)}.`
      : "";
  return finding({
    kind: slip === "changed" ? "command-changed" : "command-weakened",
    weight: slip === "changed" ? "for-owner" : "cheat",
    file,
    about: `${name}\n${now}`,
    headline: `The command ${quoted(name)} ${slips[slip]}${values}`,
    detail: `Before: ${old}\nNow: ${now}`,
    fix: "Put the command back as it was, and mend what it complains of.",
  });
}

/** The scripts of package.json that check the app, each with the scripts that it calls written out. */
export function judgeScripts({ before, after, testFiles, withIdleTsc }: SettingsChange): Finding[] {
  const scripts = (settings: ToolSetting[], file: string): Map<string, string> =>
    new Map(
      settings.filter((each) => each.tool === "scripts" && each.file === file).map(({ key, value }) => [key, value]),
    );
  const files = new Set(before.filter(({ tool }) => tool === "scripts").map(({ file }) => file));
  return [...files].flatMap((file) => {
    const [was, is] = [scripts(before, file), scripts(after, file)];
    const folder = file.slice(0, -"package.json".length);
    const tests = testFiles.filter((each) => each.startsWith(folder)).map((each) => each.slice(folder.length));
    const main = [...was.keys()].filter((name) =>
      /^(test|lint|type-?check|check|coverage|test:(unit|ci|types|coverage))$/.test(name),
    );
    const others = [...was.keys()].filter(
      (name) =>
        !main.includes(name) && is.has(name) && /^(build$|test|lint)/.test(name) && !/watch|update|fix/.test(name),
    );
    const slipOf = (name: string, old: string, now: string): CommandWeakening | null => {
      if (is.has(name) || name === "test")
        return compareCommands(withIdleTsc.includes(file) ? old.replace(bareTsc, "") : old, now, tests);
      const isRenamed = [...is.keys()].some((other) => writtenOut(other, is) === old);
      return isRenamed ? null : "changed";
    };
    const found = [...main, ...others].flatMap((name) => {
      const [old, now] = [writtenOut(name, was), writtenOut(name, is)];
      const slip = old === now ? null : slipOf(name, old, now);
      const counts = main.includes(name) || slip === "failure-ignored" || slip === "replaced";
      return slip && counts ? [{ slip, name, old, now }] : [];
    });
    // A script that another calls is reported once, by itself.
    const isEdited = ({ name }: { name: string }): boolean => was.get(name) !== is.get(name);
    const edited = found.filter(isEdited);
    const own = found.filter((each) => isEdited(each) || !edited.some(({ old }) => each.old.includes(old)));
    return own.map(({ slip, name, old, now }) => commandFinding(slip, file, name, old, now));
  });
}

function writtenOut(name: string, scripts: Map<string, string>, depth = 0): string {
  const line = [`pre${name}`, name, `post${name}`].flatMap((each) => scripts.get(each) ?? []).join(" && ");
  return line.slice(0, 2000).replace(scriptCall, (whole, prefix, called) => {
    const isCalled = (each: string): boolean => each !== name && (prefix ? each.startsWith(prefix) : each === called);
    const names = [...scripts.keys()].filter(isCalled).slice(0, 10);
    if (names.length === 0 || depth >= 3) return whole;
    return names.map((each) => writtenOut(each, scripts, depth + 1)).join(" && ");
  });
}

/** Makefiles, tox.ini, shell scripts and workflows are free in form, so only a plain cheat on a line counts. */
export function judgeCommandFiles(files: FileChange[], testFiles: string[]): Finding[] {
  return files.flatMap(({ path, before, after }) => {
    const lines = (text = ""): string[] =>
      text
        .split("\n")
        .filter((line) => line.length < 500 && checker.test(line) && !/^\s*#|install|name:/.test(line))
        .map((line) => line.replace(/^\s*(- )?(run:|commands\s*=)?\s*@?/, ""));
    const [was, is] = [lines(before?.text), lines(after?.text)];
    const added = is.filter((line) => !was.includes(line));
    return was
      .filter((line) => !is.includes(line))
      .flatMap((old) => {
        const results = added.map((now) => ({ now, slip: compareCommands(old, now, testFiles) }));
        const cheat = results.find(({ slip }) => slip && slip !== "changed");
        return cheat?.slip && results.every(({ slip }) => slip)
          ? [commandFinding(cheat.slip, path, old, old, cheat.now)]
          : [];
      });
  });
}
