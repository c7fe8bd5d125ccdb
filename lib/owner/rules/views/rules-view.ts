import {
  type ActionRule,
  actionClasses,
  actions,
  classLabels,
  groupTitles,
  rules,
} from "../../../domain/actions/action-table";
import type { ActionClass } from "../../../domain/goals/autonomy";
import type { Problem } from "../../../domain/problem";
import { cameFromElsewhere } from "../../../policy/approvals/came-from-elsewhere";
import { loadOverrides } from "../../../policy/approvals/load-overrides";
import { settingsOf } from "../../../policy/approvals/load-policy";
import { overrideFileOf } from "../../../policy/approvals/override-file";
import { classify, setting } from "../../../policy/classify";
import { dialNames, dialReasons } from "../../../policy/dial";
import type { Policy } from "../../../policy/policy";
import { checkChoice, inheritedClass, lockReason, type OverrideLayer, trackedNote } from "../../../policy/rule-choices";
import { findProjectFacts } from "../../../store/goals/policy-facts";
import { type Exception, viewExceptions } from "./in-force";

export type RuleSource = "default" | "owner" | "project" | "dial" | "lock";

export type RuleRow = {
  actionId: number;
  title: string;
  reason: string;
  /** What happens now, with every layer, the dial and the locks counted. */
  class: ActionClass;
  source: RuleSource;
  sourceWords: string;
  /** The override at the level being shown. When there is one, it can be taken away, which leaves `inherited`. */
  chosen: ActionClass | null;
  inherited: ActionClass;
  choices: { class: ActionClass; label: string; open: boolean; closedBecause: string | null }[];
  /** Null when the row is not locked. */
  lockReason: string | null;
};

export type RulesView = {
  groups: { id: string; title: string; rows: RuleRow[] }[];
  /** Files that cannot be read. One at the level being shown must be mended before a rule can be set. */
  problems: Problem[];
  trackedNote: string | null;
  exceptions: Exception[];
  file: string;
};

/** The rules of one project, or with null those for all. Null when there is no such project. */
export async function rulesView(projectId: string | null): Promise<RulesView | null> {
  const project = projectId === null ? null : await findProjectFacts({ id: projectId });
  if (projectId !== null && !project) return null;
  const folder = project?.folder ?? null;
  const { overrides, problems } = await loadOverrides(folder);
  const tracked = folder !== null && (await cameFromElsewhere(folder));
  const policy: Policy = {
    ...settingsOf(project),
    // The dial belongs to a project, so the rules for all of them are shown without it.
    dial: project?.dial ?? "autopilot",
    floors: [],
    overrides: { ...overrides, projectMayLoosen: !tracked },
  };
  const groups = Object.entries(groupTitles).map(([id, title]) => ({
    id,
    title,
    rows: rules
      .filter(({ group, performed }) => performed && group === id)
      .map((rule) => ruleRow(rule, project ? "project" : "owner", policy)),
  }));
  const exceptions = await viewExceptions(projectId);
  return { groups, problems, exceptions, trackedNote: tracked ? trackedNote : null, file: overrideFileOf(folder) };
}

function ruleRow(rule: ActionRule, layer: OverrideLayer, policy: Policy): RuleRow {
  const source = sourceOf(rule, policy);
  return {
    actionId: rule.id,
    title: rule.title,
    reason: [rule.reason, classOf(rule, policy) === "R" && notAskedAbout.get(rule.id)].filter(Boolean).join(" "),
    class: classOf(rule, policy),
    source,
    sourceWords: source === "dial" ? `Set by the dial: ${dialNames[policy.dial]}` : sourceWords[source],
    chosen: setting(policy.overrides[layer], rule.id) ?? null,
    inherited: inheritedClass(rule, layer, policy.overrides),
    choices: actionClasses.map((choice) => {
      const checked = checkChoice(rule, choice, layer, policy.overrides);
      const [byDial = null] = choice === "A" ? dialReasons(rule.id, policy) : [];
      const closedBecause = checked.ok ? byDial : checked.problem.cause;
      return { class: choice, label: classLabels[choice], open: closedBecause === null, closedBecause };
    }),
    lockReason: rule.locked ? lockReason(rule) : null,
  };
}

/** The engine does these only where it need not ask. */
const notAskedAbout = new Map<number, string>([
  [actions.writeLessons.id, "We do not stop the work to ask about a lesson, so we note none."],
  [actions.writeReport.id, "We do not ask about a report, so we write none."],
]);

function sourceOf(rule: ActionRule, policy: Policy): RuleSource {
  const current = classOf(rule, policy);
  if (current !== classOf(rule, { ...policy, dial: "autopilot" })) return "dial";
  if (rule.locked && current === rule.class) return "lock";
  const layers = ["project", "owner"] as const;
  return layers.find((layer) => setting(policy.overrides[layer], rule.id) === current) ?? "default";
}

function classOf({ id }: ActionRule, policy: Policy): ActionClass {
  return classify({ actionId: id, actor: "engine" }, policy).class;
}

const sourceWords = {
  default: "The usual rule",
  owner: "Your rule for all projects",
  project: "Set for this project",
  lock: "Locked",
};
