import type { Goal } from "../domain/goals/goal";
import { slug } from "../wording/slug";

export function branchName({ id, text }: Pick<Goal, "id" | "text">): string {
  return `wheelhouse/${slug(text) || "goal"}-${id.slice(0, 6)}`;
}
