import type { Project } from "../../../domain/projects/project";
import { scanners } from "../../../gates/scanners/scanners";
import { type AssessedRisk, assessRisks, type RiskStatus } from "../../../policy/safety/assess-risks";
import type { Remedy, SafetyFacts } from "../../../policy/safety/facts";
import { defaultForbiddenZones } from "../../../policy/zones";
import { findCheckUp } from "../../../store/projects/check-ups";
import { commandsInForce } from "../../projects/views/project";
import { viewSetUp } from "../../projects/views/set-up";
import { type Exception, policyOf, viewExceptions } from "./in-force";

export type RiskRow = AssessedRisk & { action: { label: string; href: string } | null };
export type SafetyView = {
  risks: Record<RiskStatus, RiskRow[]>;
  exceptions: Exception[];
  scanners: { name: string; installed: boolean }[];
};

/** With no project, it is what this computer can do for an app that we can read and that has tests. */
export async function viewSafety(project: Project | null): Promise<SafetyView> {
  const setUp = await viewSetUp();
  const rows = assessRisks({
    sandbox: setUp.computer && !setUp.sandboxMissing,
    builder: setUp.builders.connected !== null,
    scanners: scanners.filter(({ id }) => setUp.scanners.includes(id)),
    policy: await policyOf(project?.id ?? null),
    project: project && (await factsOf(project)),
  })
    .map((risk) => ({
      ...risk,
      action: risk.remedy && actionFor(risk.remedy, project ? `/projects/${project.id}` : ""),
    }))
    .sort((first, second) => Number(!first.action) - Number(!second.action));
  const having = (status: RiskStatus): RiskRow[] => rows.filter((row) => row.status === status);
  return {
    risks: { "not-available": having("not-available"), partly: having("partly"), enforced: having("enforced") },
    exceptions: await viewExceptions(project?.id ?? null),
    scanners: scanners.map(({ id, name }) => ({ name, installed: setUp.scanners.includes(id) })),
  };
}

async function factsOf(project: Project): Promise<SafetyFacts["project"]> {
  const { id, spec, forbiddenZones, gateSettings } = project;
  // Only a check-up goes through every file.
  const leftOut = (await findCheckUp(id))?.verdicts.flatMap((verdict) => verdict.leftOut) ?? [];
  const mixed = leftOut.some(({ reason }) => reason === "other-language");
  const zones = forbiddenZones ?? defaultForbiddenZones;
  return {
    readable: !spec?.parts.some(({ language }) => language !== "unknown") ? "unknown" : mixed ? "some" : "all",
    commands: commandsInForce(project),
    usualFilesGuarded:
      defaultForbiddenZones.every((zone) => zones.includes(zone)) &&
      zones.every((zone) => !zone.startsWith("!") || defaultForbiddenZones.includes(zone)),
    hasSemgrepRules: gateSettings.semgrepRules.length > 0,
    publishes: project.live.publishing !== null,
  };
}

function actionFor(remedy: Remedy, project: string): RiskRow["action"] {
  return {
    builder: { label: "Connect a builder", href: "/settings" },
    computer: { label: "See how to fix it", href: "/settings#computer" },
    commands: { label: "Say how to run tests", href: `${project}/settings#commands` },
    "guarded-files": { label: "See the guarded files", href: `${project}/settings#zones` },
    semgrep: { label: "See those rules", href: `${project}/settings#semgrep` },
    publishing: { label: "Set up publishing", href: `${project}/live/settings` },
    rules: { label: "See your rules", href: `${project}/rules` },
    "new-goal": { label: "Ask for tests", href: `${project}/goals/new` },
  }[remedy];
}
