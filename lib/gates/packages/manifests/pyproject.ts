import { parse } from "smol-toml";
import type { SourceFile } from "../../../analysis/code/source-file";
import { fieldsOf, listOf, textsOf } from "../../../analysis/imports/read-settings";
import { normalisedPythonName } from "../names/valid-names";
import { beside, emptyManifest, type InstallManifest, placeOf, text } from "./manifest";
import { addRequirement } from "./requirements";

export function readPyprojectToml(file: SourceFile): InstallManifest {
  const toml = parse(file.text);
  const [project, tool] = [fieldsOf(toml.project), fieldsOf(toml.tool)];
  const [uv, poetry, pdm] = [fieldsOf(tool.uv), fieldsOf(tool.poetry), fieldsOf(tool.pdm)];
  const manifest = emptyManifest();
  const add = (...lists: unknown[]): void => {
    for (const each of lists.flatMap(textsOf)) addRequirement(manifest, each.replace(/^-e /, ""), placeOf(file, each));
  };
  add(uv["constraint-dependencies"], uv["override-dependencies"]);
  for (const each of manifest.packages) each.isLimit = !each.address;
  add(project.dependencies, fieldsOf(toml["build-system"]).requires, uv["dev-dependencies"]);
  for (const groups of [project["optional-dependencies"], toml["dependency-groups"], pdm["dev-dependencies"]])
    add(...Object.values(fieldsOf(groups)));

  const groups = Object.values(fieldsOf(poetry.group)).map((group) => fieldsOf(group).dependencies);
  // Where these tables give a package a place, the plain requirement of the same name is not fetched from an index.
  const placed = [poetry.dependencies, poetry["dev-dependencies"], ...groups, uv.sources].flatMap((packages) =>
    addTable(manifest, file, packages, packages === uv.sources),
  );
  const dynamic = fieldsOf(fieldsOf(tool.setuptools).dynamic);
  const lists = [dynamic.dependencies, ...Object.values(fieldsOf(dynamic["optional-dependencies"]))];
  return {
    ...manifest,
    packages: manifest.packages.filter(({ name, address }) => address || !placed.includes(name)),
    sources: sourcesIn(file, [...uvIndexes(uv), ...urls(poetry.source), ...urls(pdm.source)]),
    includes: lists.flatMap((each) => textsOf(fieldsOf(each).file)).map((path) => ({ path: beside(file.path, path) })),
    members: textsOf(fieldsOf(uv.workspace).members).map((pattern) => beside(file.path, pattern)),
    own: { ecosystem: "pypi", name: normalisedPythonName(text(project.name ?? poetry.name)), version: "" },
  };
}

export function readPipfileToml(file: SourceFile): InstallManifest {
  const { source, requires, scripts, pipenv, ...categories } = parse(file.text);
  const manifest = emptyManifest();
  for (const packages of Object.values(categories)) addTable(manifest, file, packages, false);
  return { ...manifest, sources: sourcesIn(file, urls(source)) };
}

export function readUvToml(file: SourceFile): InstallManifest {
  return { ...emptyManifest(), sources: sourcesIn(file, uvIndexes(parse(file.text))) };
}

/** A table of `name = "version"` or `name = { git = … }`. Gives the names that come from no index. */
function addTable(manifest: InstallManifest, file: SourceFile, packages: unknown, onlyPlaces: boolean): string[] {
  const placed: string[] = [];
  for (const [given, entries] of Object.entries(fieldsOf(packages)))
    for (const entry of given === "python" ? [] : listOf(entries)) {
      const { git, url, path, file: archive, workspace, version, rev, ref, tag, branch } = fieldsOf(entry);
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
  const named = [uv, fieldsOf(uv.pip)].flatMap((each) => [
    each["index-url"],
    each["extra-index-url"],
    each["find-links"],
  ]);
  return [...urls(uv.index), ...named.flatMap(textsOf)];
}

function urls(sources: unknown): string[] {
  return listOf(sources).flatMap((source) => textsOf(fieldsOf(source).url));
}

function sourcesIn(file: SourceFile, addresses: string[]): InstallManifest["sources"] {
  return addresses.map((address) => ({ ecosystem: "pypi", address, ...placeOf(file, address) }));
}
