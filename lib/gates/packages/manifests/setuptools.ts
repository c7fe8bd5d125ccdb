import type { SgNode } from "@ast-grep/napi";
import { lineOf, type SourceFile } from "../../../analysis/code/source-file";
import { normalisedPythonName } from "../names/valid-names";
import type { ManifestLine } from "../types";
import { beside, emptyManifest, type InstallManifest } from "./manifest";
import { addRequirement } from "./requirements";

const listName = /^(install_requires|setup_requires|extras_require|dependency_links)$/;

export function readSetupCfg(file: SourceFile): InstallManifest {
  const manifest = emptyManifest();
  let [section, key] = ["", ""];
  for (const [index, written] of file.text.split("\n").entries()) {
    const line = written.replace(/(^|\s)#.*|^\s*;.*/, "");
    const [, heading] = /^\[(.+)\]/.exec(line) ?? [];
    const [, name, first] = /^([\w.-]+)\s*[=:](.*)/.exec(line) ?? [];
    [section, key] = heading ? [heading, ""] : [section, name?.replaceAll("-", "_") ?? key];
    const value = heading ? "" : (first ?? line).trim();
    if (section === "metadata" && key === "name" && value) manifest.own = own(value);
    if (!value || !(section === "options.extras_require" || (section === "options" && listName.test(key)))) continue;
    const lists = value.startsWith("file:") ? value.slice("file:".length).split(",") : [];
    manifest.includes.push(...lists.map((each) => ({ path: beside(file.path, each.trim()) })));
    // On the key's own line, a semicolon divides requirements.
    const parts = lists.length > 0 ? [] : first ? value.split(";").filter((part) => !/["']/.test(part)) : [value];
    for (const part of parts) addListed(manifest, key, part, { file: file.path, line: index + 1 });
  }
  return manifest;
}

/** Read, never run: plain lists, the variables that hold them, and the lists of requirements that it names. */
export function readSetupPy(file: SourceFile): InstallManifest {
  const manifest = emptyManifest();
  const all = (kind: string): SgNode[] => file.tree().findAll({ rule: { kind } });
  const assignments = [...all("assignment"), ...all("augmented_assignment")];
  const growths = file
    .tree()
    .findAll({ rule: { kind: "call", has: { field: "function", regex: "\\.(append|extend)$" } } });
  const heldBy = (name: string): (SgNode | null)[] => [
    ...assignments.filter((each) => variableOf(each.field("left")) === name).map((each) => each.field("right")),
    ...growths.filter((each) => variableOf(each.field("function")) === name).map((each) => each.field("arguments")),
  ];

  for (const setting of [...all("keyword_argument"), ...all("pair")]) {
    const key = plain(setting.field("name") ?? setting.field("key"));
    const value = setting.field("value");
    if (key === "name" && value?.kind() === "string") manifest.own ??= own(plain(value));
    for (const node of listName.test(key) ? stringsIn(value, heldBy) : [])
      for (const line of plain(node).split(/\n|\\n/))
        addListed(manifest, key, line.replace(/(^|\s)#.*/, ""), { file: file.path, line: lineOf(node) });
  }
  const lists = all("string")
    .map(plain)
    .filter((each) => /req[\w./-]{0,60}\.(txt|in)$/i.test(each));
  return { ...manifest, includes: lists.map((each) => ({ path: beside(file.path, each) })) };
}

function stringsIn(start: SgNode | null, heldBy: (name: string) => (SgNode | null)[]): SgNode[] {
  const [found, waiting, followed] = [[] as SgNode[], [start], new Set<string>()];
  for (const node of waiting) {
    const kind = String(node?.kind());
    if (!node) continue;
    if (kind === "string" && !/^\w?f/i.test(node.text())) found.push(node);
    else if (kind === "pair" || kind === "keyword_argument" || kind === "subscript") waiting.push(node.field("value"));
    else if (kind === "conditional_expression") waiting.push(node.child(0), node.children().at(-1) ?? null);
    else if (kind === "call" && /^(dict|list)\(/.test(node.text())) waiting.push(node.field("arguments"));
    else if (/^(list|tuple|set|dictionary|argument_list|parenthesized_expression|list_splat)$/.test(kind))
      waiting.push(...node.children());
    else if (kind === "binary_operator" && node.field("operator")?.text() === "+") waiting.push(...node.children());
    else if (kind === "identifier" && !followed.has(node.text())) {
      followed.add(node.text());
      waiting.push(...heldBy(node.text()));
    }
  }
  return found;
}

function addListed(manifest: InstallManifest, key: string, value: string, place: ManifestLine): void {
  if (key === "dependency_links") manifest.sources.push({ ecosystem: "pypi", address: value, ...place });
  // The rest are parts of a string that is put together as the file runs.
  else if (/^\s*[a-z0-9][\w.-]*\s*($|[[@(<>=!~;])/i.test(value)) addRequirement(manifest, value, place);
}

function variableOf(node: SgNode | null): string {
  return /^\w+/.exec(node?.text() ?? "")?.[0] ?? "";
}

function plain(node: SgNode | null): string {
  return node?.text().replace(/^[rub]{0,2}("""|'''|["'])(.*)\1$/is, "$2") ?? "";
}

function own(name: string): InstallManifest["own"] {
  return { ecosystem: "pypi", name: normalisedPythonName(name), version: "" };
}
