import { parse } from "smol-toml";
import type { SourceFile } from "../../code/source-file";
import { normalisedPythonName } from "../names/valid-names";
import { beside, emptyManifest, list, type Manifest, placeOf, strings, table, text } from "./manifest";
import { addRequirement } from "./requirements";

export function readPyprojectToml(file: SourceFile): Manifest {
  const toml = parse(file.text);
  const [project, tool] = [table(toml.project), table(toml.tool)];
  const [uv, poetry, pdm] = [table(tool.uv), table(tool.poetry), table(tool.pdm)];
  const manifest = emptyManifest();
  const add = (...lists: unknown[]): void => {
    for (const each of lists.flatMap(strings)) addRequirement(manifest, each.replace(/^-e /, ""), placeOf(file, each));
  };
  add(uv["constraint-dependencies"], uv["override-dependencies"]);
  for (const each of manifest.packages) each.isLimit = !each.address;
  add(project.dependencies, table(toml["build-system"]).requires, uv["dev-dependencies"]);
  for (const groups of [project["optional-dependencies"], toml["dependency-groups"], pdm["dev-dependencies"]])
    add(...Object.values(table(groups)));

  const groups = Object.values(table(poetry.group)).map((group) => table(group).dependencies);
  // Where these tables give a package a place, the plain requirement of the same name is not fetched from an index.
  const placed = [poetry.dependencies, poetry["dev-dependencies"], ...groups, uv.sources].flatMap((packages) =>
    addTable(manifest, file, packages, packages === uv.sources),
  );
  const dynamic = table(table(tool.setuptools).dynamic);
  const lists = [dynamic.dependencies, ...Object.values(table(dynamic["optional-dependencies"]))];
  return {
    ...manifest,
    packages: manifest.packages.filter(({ name, address }) => address || !placed.includes(name)),
    sources: sourcesIn(file, [...uvIndexes(uv), ...urls(poetry.source), ...urls(pdm.source)]),
    includes: lists.flatMap((each) => strings(table(each).file)).map((path) => ({ path: beside(file.path, path) })),
    members: strings(table(uv.workspace).members).map((pattern) => beside(file.path, pattern)),
    own: { ecosystem: "pypi", name: normalisedPythonName(text(project.name ?? poetry.name)), version: "" },
  };
}

export function readPipfileToml(file: SourceFile): Manifest {
  const { source, requires, scripts, pipenv, ...categories } = parse(file.text);
  const manifest = emptyManifest();
  for (const packages of Object.values(categories)) addTable(manifest, file, packages, false);
  return { ...manifest, sources: sourcesIn(file, urls(source)) };
}

export function readUvToml(file: SourceFile): Manifest {
  return { ...emptyManifest(), sources: sourcesIn(file, uvIndexes(parse(file.text))) };
}

/** A table of `name = "version"` or `name = { git = … }`. Gives the names that come from no index. */
function addTable(manifest: Manifest, file: SourceFile, packages: unknown, onlyPlaces: boolean): string[] {
  const placed: string[] = [];
  for (const [given, entries] of Object.entries(table(packages)))
    for (const entry of given === "python" ? [] : list(entries)) {
      const { git, url, path, file: archive, workspace, version, rev, ref, tag, branch } = table(entry);
      const [name, place] = [normalisedPythonName(given), placeOf(file, `${given} =`, given)];
      const revision = text(rev ?? ref ?? tag ?? branch);
      const address = text(git ?? url ?? archive) + (git && revision ? `@${revision}` : "");
      if (address || path || workspace) placed.push(name);
      if (address) manifest.packages.push({ ecosystem: "pypi", name, range: "", address, ...place });
      else if (path) addRequirement(manifest, `${name} @ ./${text(path)}`, place);
      else if (!workspace && !onlyPlaces)
        manifest.packages.push({
          ecosystem: "pypi",
          name,
          range: text(version ?? entry).replace(/^\*$/, ""),
          ...place,
        });
    }
  return placed;
}

function uvIndexes(uv: Record<string, unknown>): string[] {
  const named = [uv, table(uv.pip)].flatMap((each) => [each["index-url"], each["extra-index-url"], each["find-links"]]);
  return [...urls(uv.index), ...named.flatMap(strings)];
}

function urls(sources: unknown): string[] {
  return list(sources).flatMap((source) => strings(table(source).url));
}

function sourcesIn(file: SourceFile, addresses: string[]): Manifest["sources"] {
  return addresses.map((address) => ({ ecosystem: "pypi", address, ...placeOf(file, address) }));
}
