import type { Problem } from "../domain/problem";
import { countUnreadable, unreadableProjects } from "../store/database/count-unreadable";
import { count, quoted } from "../wording/count";

const next = "Your app is not harmed. To get our record back, restore a backup in Settings.";

/** What lists leave out because it cannot be read: of one project, or else of the list of projects. */
export async function viewUnreadable(projectId?: string): Promise<Problem | null> {
  const things = projectId
    ? Object.entries(await countUnreadable(projectId)).flatMap(([kind, amount]) =>
        amount > 0 ? count(amount, kind) : [],
      )
    : (await unreadableProjects()).map((name) => `the project ${quoted(name)}`);
  if (things.length === 0) return null;
  const listed = new Intl.ListFormat("en-GB").format(things);
  return { cause: `We cannot read our record of ${listed}. What we cannot read, we do not use or check.`, next };
}
