import type { CheckRun, Criterion } from "../../domain/goals/criterion";
import { listed, serviceName } from "../projects/app-spec";

/** The services that were not the real ones when its check passed: our stand-ins, and those that the check fakes. */
export function standInsOf({ check, after, takesOut }: Criterion): string[] {
  if (after?.outcome !== "green" || takesOut !== undefined) return [];
  return [...new Set([...(after.standIns ?? []).map(serviceName), ...fakesOf({ check })])];
}

function fakesOf({ check }: Pick<Criterion, "check">): string[] {
  return (check?.kind === "command" && check.fakes) || [];
}

const places: Partial<Record<NonNullable<CheckRun["keptIn"]>, string>> = {
  database: "What was entered went into the database.",
  files: "What was entered went into a file on your app’s server.",
  service: "What was entered was sent to an outside service.",
  memory: "What was entered is only in your app’s memory. It is lost each time that the app starts again.",
  browser:
    "What was entered is kept only in that visitor’s browser. You cannot see it, and nor can their other devices.",
  unseen: "Your app took what was entered, but we could not see it stored anywhere. Try that for yourself.",
};

/** What a proven criterion is called, with all that an owner would want to know of how. */
export function provenWords(criterion: Criterion): { label: string; sentence: string } {
  const [all, fakes] = [standInsOf(criterion), fakesOf(criterion)];
  const ours = all.filter((name) => !fakes.includes(name));
  const { keptIn } = criterion.after ?? {};
  const sentences = [
    "Its check failed before the work, and passes now.",
    keptIn && places[keptIn],
    ours.length > 0 &&
      `It ran on our stand-in for ${listed(ours)}. To work for real, your live one needs the same tables, rules and settings.`,
    fakes.length > 0 &&
      `The check used a stand-in of its own for ${listed(fakes)}. The real one was never reached. You still need to set it up and try it.`,
  ];
  return { label: all.length > 0 ? "Proven with a stand-in" : "Proven", sentence: sentences.filter(Boolean).join(" ") };
}
