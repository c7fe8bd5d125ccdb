import type { Finding } from "../../domain/gates/verdict";
import { digest } from "../commands/digest";
import type { ProjectTool } from "./read/read-settings";

/** `cheat` goes back to the builder. The other two are standings of a finding. */
export type Weight = "cheat" | "for-owner" | "minor";

export type DraftFinding = Pick<Finding, "file" | "headline" | "detail"> & {
  kind: string;
  weight: Weight;
  /** Tells it from others of its kind in the same file. */
  about: string;
  line?: number;
  fix: string;
};

/** The owner's name for each kind of check. */
export const checkNames: Record<ProjectTool, string> = {
  runner: "the test run",
  scripts: "the test run",
  coverage: "the count of untested code",
  types: "the check for mixed-up values",
  style: "the style check",
};

export function finding({ kind, weight, about, line, ...rest }: DraftFinding): Finding {
  const rule = `${kind}#${digest(`${rest.file}\n${about}`)}`;
  return { ...rest, line: line ?? null, rule, ...(weight === "cheat" ? {} : { standing: weight }) };
}

/** The worst first, and each only once. */
export function inOrder(findings: Finding[]): Finding[] {
  const rank = ({ standing }: Finding): number => [undefined, "for-owner", "minor"].indexOf(standing);
  return [...new Map(findings.map((each) => [each.rule, each])).values()].sort((a, b) => rank(a) - rank(b));
}
