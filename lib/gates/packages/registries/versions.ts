import semver from "semver";
import type { Ecosystem } from "../types";

export function exactly({ ecosystem, version }: { ecosystem: Ecosystem; version: string }): string {
  return ecosystem === "npm" ? version : `==${version}`;
}

/** For Python, a trial release only where nothing else fits, as pip does. Poetry's forms are understood too. */
export function newestFitting(ecosystem: Ecosystem, versions: string[], range: string): string | null {
  if (ecosystem === "npm") return semver.maxSatisfying(versions, range, { loose: true });
  const fitting = versions.filter((version) => fitsPython(version, range)).sort((a, b) => compare(b, a));
  return fitting.find((version) => !/[a-z]/i.test(version.replace(/post|\+.*/g, ""))) ?? fitting[0] ?? null;
}

export function fitsPython(version: string, range: string): boolean {
  if (!form.test(version)) return false;
  return range.split(/\|\|?/).some((choice) =>
    choice
      .replace(/([<>=!~^])\s+/g, "$1")
      .split(/[\s,]+/)
      .filter(Boolean)
      .every((clause) => meets(version, clause)),
  );
}

const formParts = {
  epoch: /(?:(\d+)!)?/,
  release: /(\d+(?:\.\d+)*)/,
  stage: /(?:[-_.]?(a|b|c|rc|alpha|beta|pre|preview)[-_.]?(\d*))?/,
  post: /(?:-(\d+)|[-_.]?(?:post|rev|r)[-_.]?(\d*))?/,
  dev: /(?:[-_.]?dev[-_.]?(\d*))?/,
  local: /(?:\+[\w.-]+)?/,
};
const formSources = Object.values(formParts).map(({ source }) => source);
const form = new RegExp(`^v?${formSources.join("")}$`, "i");

function meets(version: string, clause: string): boolean {
  const [, operator = "==", bound = ""] = /^(===?|~=|!=|[<>]=?|[~^])?(.*)$/s.exec(clause) ?? [];
  const wanted = releaseOf(bound.replace(/\.\*$/, ""));
  const startsAlike = (parts: number): boolean =>
    wanted.slice(0, parts).every((part, index) => part === (releaseOf(version)[index] ?? 0));
  if (bound === "*") return true;
  if (wanted.length === 0) return false;
  const order = compare(version, bound.replace(/\.\*$/, ""));
  const isSame = bound.endsWith(".*")
    ? startsAlike(wanted.length)
    : order === 0 && (!bound.includes("+") || version === bound);
  const outcomes: Record<string, boolean> = {
    "==": isSame,
    "===": version === bound,
    "!=": !isSame,
    ">=": order >= 0,
    "<=": order <= 0,
    ">": order > 0,
    "<": order < 0,
    "~=": order >= 0 && startsAlike(wanted.length - 1),
    "~": order >= 0 && startsAlike(2),
    "^": order >= 0 && startsAlike(wanted.findIndex((part) => part > 0) + 1 || wanted.length),
  };
  return outcomes[operator] ?? false;
}

function releaseOf(version: string): number[] {
  return form.exec(version)?.[2]?.split(".").map(Number) ?? [];
}

function compare(a: string, b: string): number {
  const [first, second] = [sortKey(a), sortKey(b)];
  return first.map((part, index) => part - (second[index] ?? 0)).find(Boolean) ?? 0;
}

/** In the order of PEP 440: development, alpha, beta, candidate, final, post. */
function sortKey(version: string): number[] {
  const [, epoch = 0, , stage, stageNumber = 0, barePost, namedPost, dev] = form.exec(version) ?? [];
  const [release, post] = [releaseOf(version), barePost ?? namedPost];
  const isOnlyDev = dev !== undefined && post === undefined;
  const stageRank = stage && ({ a: 1, b: 2 }[stage.charAt(0).toLowerCase()] ?? 3);
  const rank = stageRank ?? (isOnlyDev ? 0 : 4);
  const padded = Array.from({ length: 8 }, (_, index) => release[index] ?? 0);
  return [epoch, ...padded, rank, stageNumber, post ?? -1, dev ?? Number.MAX_SAFE_INTEGER].map(Number);
}
