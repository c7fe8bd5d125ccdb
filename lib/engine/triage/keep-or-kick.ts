import type { Lane } from "../../domain/goals/autonomy";
import type { Task } from "../../domain/goals/task";
import { withoutQuotes } from "../../policy/blast-radius/quotes";
import { isQuickKind, judgePassRate, type QuickResult } from "./pass-rate";

export const verifiers = ["test", "typecheck", "lint", "compile", "diff", "schema"] as const;
export type Verifier = (typeof verifiers)[number];

/** `verifier` is set only when the task is kept. */
export type Decision = { line: string; lane: Lane; sentence: string; verifier: Verifier | null };

/** Can the quick lane take this task? Four steps, and the first failure exits. `history` is this project's. */
export function keepOrKick(
  task: Pick<Task, "title" | "files" | "kind" | "verifier">,
  history: QuickResult[],
): Decision {
  const kind = plainName(task.kind);
  const isLarge = kind === "refactor" || kind === "feature";

  const breadth = whyNotLocal(task);
  if (breadth) return isLarge ? escalate(`a ${kind}: ${breadth}`) : refuse("SCOPE_TOO_BROAD", breadth);

  const verifier = verifiers.find((name) => name === plainName(task.verifier));
  if (!verifier) return refuse("NO_EXTERNAL_VERIFIER", `names none of ${verifiers.join(", ")}`);

  if (kind === "design") return refuse("NOT_EXECUTOR_ROLE", "needs a design decision", "architect");
  if (kind === "unclear") return refuse("AMBIGUOUS_SPEC", "can be read in more than one way", "owner");
  if (isLarge) return escalate(`a ${kind} is not a mechanical change`);
  if (!isQuickKind(kind)) return refuse("SCOPE_CLASS_UNKNOWN", "not a kind that the quick lane takes");

  const { expected, verdict } = judgePassRate(
    kind,
    history.map((result) => ({ ...result, kind: plainName(result.kind) })),
  );
  const rate = `expected pass rate ${expected.toFixed(2)}`;
  if (verdict === "low") return refuse("PASS_RATE_LOW", `${rate} is not above 0.20`);
  if (verdict === "uncertain") return refuse("PASS_RATE_UNCERTAIN", `${rate} is not clearly above 0.20`);

  return decide(`KEEP{verifier: "${verifier}"}`, "quick", verifier);
}

/** The owner's sentence for a stored keep-or-kick line. */
export function triageSentence(line: string): string {
  if (line.startsWith("KEEP{")) return "This is a small change that is easy to check, so it takes the quick way.";
  if (line.startsWith("ESCALATE{")) return "This is a larger piece of work, so it gets the full process.";
  const refusal = Object.entries(refusals).find(([code]) => line.startsWith(`REFUSE{code: "${code}"`));
  return refusal?.[1] ?? "This step gets the full process.";
}

const refusals = {
  SCOPE_TOO_BROAD: "This may be more than one small change, so it gets the full process.",
  NO_EXTERNAL_VERIFIER: "No quick check was named for this step, so it gets the full process.",
  NOT_EXECUTOR_ROLE: "This step needs a choice about how your app is built, so it goes to the planner first.",
  AMBIGUOUS_SPEC: "It is not clear what this step means, so we ask you first.",
  SCOPE_CLASS_UNKNOWN: "This is not a kind of change that we do the quick way, so it gets the full process.",
  PASS_RATE_UNCERTAIN: "We are not sure the quick way works for such steps in your app. It gets the full process.",
  PASS_RATE_LOW: "The quick way has mostly failed for such steps in your app. It gets the full process.",
};

const folderOrPattern = /\*|\/$|^\.$/;
const secondChange = /;\s*\S|\b(and also|and then|as well as)\b/i;

function whyNotLocal({ title, files }: Pick<Task, "title" | "files">): string | null {
  const named = new Set(files.map((file) => file.trim().replace(/^\.\/(?=.)/, "")).filter(Boolean));
  if (named.size === 0) return "names no files";
  if (named.size > 2) return `names ${named.size} files, and the limit is 2`;
  if ([...named].some((file) => folderOrPattern.test(file))) return "names a folder or a pattern";
  return secondChange.test(withoutQuotes(title)) ? "asks for more than one change" : null;
}

function plainName(name: string | null): string {
  return (name ?? "").trim().toLowerCase();
}

function refuse(code: keyof typeof refusals, note: string, lane: Lane = "full-loop"): Decision {
  return decide(`REFUSE{code: "${code}", note: "${note}"}`, lane);
}

function escalate(note: string): Decision {
  return decide(`ESCALATE{to: "full-loop", code: "SCOPE_TOO_BROAD", note: "${note}"}`, "full-loop");
}

function decide(line: string, lane: Lane, verifier: Verifier | null = null): Decision {
  return { line, lane, sentence: triageSentence(line), verifier };
}
