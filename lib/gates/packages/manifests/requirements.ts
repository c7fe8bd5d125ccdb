import type { SourceFile } from "../../../analysis/code/source-file";
import { normalisedPythonName } from "../names/valid-names";
import type { ManifestLine } from "../types";
import { beside, emptyManifest, type InstallManifest } from "./manifest";

const longestLine = 2000;

export function readRequirements(file: SourceFile): InstallManifest {
  const manifest = emptyManifest();
  let [joined, start] = ["", 1];
  for (const [index, line] of [...file.text.split("\n"), ""].entries()) {
    if (!joined) start = index + 1;
    const isComment = line.trimStart().startsWith("#");
    const isContinued = line.endsWith("\\") && !isComment;
    // A comment is known by the space before it, even where it follows a continued line.
    if (isComment) joined += " ";
    joined += isContinued ? line.slice(0, -1) : line;
    if (isContinued) continue;
    const [whole, place] = [joined.replace(/(^|\s)#.*/s, "").trim(), { file: file.path, line: start }];
    if (whole.startsWith("-")) addOptions(manifest, whole, place);
    else addRequirement(manifest, whole.replace(/\s--?[a-zA-Z].*/s, ""), place);
    joined = "";
  }
  return manifest;
}

/** One requirement, in the form that every Python tool shares. */
export function addRequirement(manifest: InstallManifest, written: string, place: ManifestLine): void {
  const wanted = written.replace(/\s+/g, " ").trim().slice(0, longestLine);
  if (!wanted) return;
  const [, given, rest = ""] = /^([a-z0-9][\w.-]*) ?(?:\[[^\]]*\])? ?((?:[@(<>=!~;].*)?)$/i.exec(wanted) ?? [];
  const base = { ecosystem: "pypi" as const, name: normalisedPythonName(given ?? ""), range: "", ...place };
  if (given && !rest.startsWith("@") && !isArchive(given))
    return void manifest.packages.push({ ...base, range: rest.replace(/;.*|[() ]/g, "") });

  const address = (given && rest ? rest.slice(1) : wanted).replace(/ ?; .*/, "").trim();
  const local = address.replace(/^file:(\/\/)?(\$?\{[\w:]+\}\/)?|^\{root:uri\}\/|\[[^[\]]*\]$/g, "");
  if (!isArchive(local) && !/^[\w+]+:|@/.test(local) && /^\.|\//.test(address))
    return void manifest.folders.push(beside(place.file ?? "", local), local.replace(/^\.\/|\/$/g, ""));
  if (!/[:/]/.test(address) && !isArchive(address)) throw new Error(`Not a requirement: ${wanted}`);
  const named =
    /[#&]egg=([\w.-]+)/.exec(address)?.[1] ??
    address
      .split("/")
      .findLast(Boolean)
      ?.replace(/(\.git)?([@#?].*)?$/, "");
  manifest.packages.push({ ...base, name: given && rest ? base.name : (named ?? address), address });
}

function addOptions(manifest: InstallManifest, line: string, place: ManifestLine & { file: string }): void {
  for (const part of line.split(/\s(?=--?[a-z])/)) {
    const [, option = "", given = ""] = /^(--[\w-]+|-\w)[\s=]*(.*)$/s.exec(part.trim()) ?? [];
    const value = given.replace(/^["']|["']$/g, "");
    // pip takes any start of an option's name that is not ambiguous.
    const is = (short: string, long: string): boolean =>
      option === short || (option.length > 3 && long.startsWith(option));
    const isList = is("-r", "--requirement") || is("-c", "--constraint");
    const isIndex =
      is("-i", "--index-url") || is("", "--extra-index-url") || is("", "--pypi-url") || is("-f", "--find-links");
    if (is("-e", "--editable")) addRequirement(manifest, /[./:]/.test(value) ? value : `./${value}`, place);
    else if (isIndex || (isList && /^\w+:\/\//.test(value)))
      manifest.sources.push({ ecosystem: "pypi", address: value, ...place });
    else if (isList) manifest.includes.push({ path: beside(place.file, value), isLimit: is("-c", "--constraint") });
  }
}

function isArchive(name: string): boolean {
  return /\.(whl|zip|tgz|tar(\.\w+)?)$/i.test(name);
}
