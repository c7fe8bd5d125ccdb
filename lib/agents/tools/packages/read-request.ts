import semver from "semver";
import { splitNpmSpec } from "../../../gates/packages/manifests/package-json";
import { isValidName, normalisedPythonName } from "../../../gates/packages/names/valid-names";
import type { Ecosystem } from "../../../gates/packages/types";

/** `extras` keeps its brackets. No part can be taken for a flag, a path, an address or shell text. */
export type PackageRequest = { name: string; range: string; extras: string };

const archive = /\.(tgz|tar|gz|whl|zip|bz2)$/i;

export function readRequest(ecosystem: Ecosystem, given: string): PackageRequest | null {
  const request = ecosystem === "npm" ? forNpm(given.trim()) : forPip(given.trim());
  return request && isValidName(ecosystem, request.name) && !archive.test(request.name) && !archive.test(request.range)
    ? request
    : null;
}

function forNpm(given: string): PackageRequest | null {
  const { name, range } = splitNpmSpec(given.replace("==", "@"));
  const isRange = /^[\w.^~<>=*|+ -]*$/.test(range) && semver.validRange(range) !== null;
  return isRange || /^[a-z][\w-]*$/i.test(range) ? { name, range, extras: "" } : null;
}

function forPip(given: string): PackageRequest | null {
  const spec = given
    .replace(/ ?([<>=!~,]) ?/g, "$1")
    .replace(/@latest$/, "")
    .replace(/@\^/, "~=")
    .replace(/@(?=\d)/, "==");
  const [, name, extras = "", range = ""] =
    /^([\w.-]+)(\[[\w,.-]+\])?((?:(?:[=!~]=|[<>]=?)\d[\w.*+!]*,?){0,4})$/.exec(spec) ?? [];
  return name && isValidName("pypi", name) && !archive.test(name)
    ? { name: normalisedPythonName(name), range, extras }
    : null;
}
