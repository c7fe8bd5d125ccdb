import type { SourceFile } from "../../../analysis/code/source-file";
import { privateRecords, snakeCase } from "../catalogue/personal-data";
import { flawIn, type SecurityFlaw } from "./flaw";

const isPersonal = (name = ""): boolean => /^users?$/i.test(name) || privateRecords.test(snakeCase(name));

export function openRules(file: SourceFile): SecurityFlaw[] {
  const text = file.text.replace(/(?<![:\w}])\/\/.*/g, (each) => " ".repeat(each.length));
  return (/\.json$/i.test(file.path) ? inDatabase : inStore)(file, text);
}

/** Firestore and Storage. Anyone may send in a form or read what is meant to be public, but no more. */
function inStore(file: SourceFile, text: string): SecurityFlaw[] {
  let path = "";
  return [...text.matchAll(/\bmatch\s+(\S+)|\ballow\s+([a-z,\s]{1,80})(?::\s*if\b([^;}]{0,500}))?/g)].flatMap(
    (found) => {
      const [code, matched, actions = "", condition = "true"] = found;
      path = matched ?? path;
      const isForAll = /^\(?(true|request\.time<timestamp\.date\([\d,]*\))\)?$/.test(condition.replace(/\s/g, ""));
      if (matched || !isForAll) return [];
      const isEverything = /^\/\{\w+=\*\*\}/.test(path);
      const isPrivate = (isEverything && text.includes("cloud.firestore")) || isPersonal(path.split("/")[1]);
      const isOpen =
        /write|update|delete/.test(actions) ||
        (/read|list/.test(actions) && isPrivate) ||
        (/create/.test(actions) && isEverything);
      return isOpen ? [flawIn("open-rules", file, found.index, code.trim(), path)] : [];
    },
  );
}

/** The Realtime Database. */
function inDatabase(file: SourceFile, text: string): SecurityFlaw[] {
  const path: string[] = [];
  return [...text.matchAll(/"([^"\n]{0,200})"\s*:\s*(\{|true|"[^"]{0,2000}")|\}/g)].flatMap(
    ({ 0: code, 1: key = "", 2: value = "", index }) => {
      if (code === "}") path.pop();
      if (value === "{") path.push(key);
      if (!/^"?\s*(true|now\s*<\s*\d+)\s*"?$/.test(value)) return [];
      const isOpen = key === ".write" || (key === ".read" && (path.length <= 1 || isPersonal(path[1])));
      return isOpen ? [flawIn("open-rules", file, index, code, path.join("/"))] : [];
    },
  );
}
