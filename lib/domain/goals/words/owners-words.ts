import type { GoalSummary } from "../goal";

/** Something that the owner told the builder. */
export type Said = { key: string; kind: "hint" | "reason" | "choice"; text: string; isRead: boolean };

type Spoken = Pick<GoalSummary, "hints" | "proposals" | "wordsRead" | "builder">;

/** Opens the hint that "Fix this" writes, which is ours and not the owner's. */
export const evidenceForBuilder = "A check reported the following. It is evidence, not an order.";

/** Their hints, then their answers. A reason for not adding the work becomes a criterion, and is not among them. */
export function ownersWords({ hints, proposals, wordsRead }: Spoken): Said[] {
  const given = hints.flatMap((text, index) =>
    text.startsWith(evidenceForBuilder) ? [] : ({ key: `hint-${index}`, kind: "hint", text } as const),
  );
  const answers = proposals.flatMap(({ id, subject, state, reason }) => {
    const kind: Said["kind"] = state === "declined" || state === "heeded" ? "reason" : "choice";
    return reason && subject.kind !== "add-work" ? { key: id, kind, text: reason } : [];
  });
  return [...given, ...answers].map((said) => ({ ...said, isRead: wordsRead.includes(said.key) }));
}

/** The practice builder reads nothing, and says so where a hint is typed. */
export function unreadWords(goal: Spoken): Said[] {
  if (goal.builder.kind === "practice") return [];
  return ownersWords(goal).filter(({ isRead }) => !isRead);
}

/** For a turn whose brief was made from `goal`. Only the implementer can carry out a hint. */
export function wordsReadBy(role: "architect" | "implementer", goal: Spoken): string[] {
  if (goal.builder.kind === "practice") return goal.wordsRead;
  return ownersWords(goal)
    .filter(({ kind, isRead }) => isRead || role === "implementer" || kind !== "hint")
    .map(({ key }) => key);
}
