import type { AppSpec } from "../../domain/projects/app-spec";
import type { FirstPage } from "../../domain/projects/first-page";
import type { SetUpFinding } from "../../domain/projects/set-up";
import { listed } from "../../wording/projects/app-spec";

/** A first page's trouble, with the cause that a set-up turn found, for as long as that can still be the cause. */
export function withFinding(firstPage: FirstPage, { settings }: AppSpec, finding: SetUpFinding | undefined): FirstPage {
  const { trouble, hasStarted } = firstPage;
  if (!trouble || !finding || ["outside", "host", "code"].includes(trouble.obstacle.kind)) return firstPage;
  const { details } = trouble.problem;
  if (finding.kind === "own-code") {
    const cause = "Your app’s first page does not show. The builder says that there is a mistake in its own code.";
    const problem = { cause, next: "Ask the builder to fix it.", details };
    const hasRun = hasStarted || trouble.obstacle.kind === "unknown";
    return hasRun ? { ...firstPage, trouble: { obstacle: { kind: "code" }, problem } } : firstPage;
  }
  const given = settings.filter(({ source, value }) => source === "owner" && value !== null).map(({ name }) => name);
  const names = finding.names.filter((name) => !given.includes(name));
  if (names.length === 0) return firstPage;
  const problem = {
    cause: `Your app’s first page does not show. The builder says that it needs ${listed(names)}, which only you can give.`,
    next: `Give ${names.length === 1 ? "it" : "each"} a test value under “Test settings” in this project’s settings. Then try again.`,
    remedy: "project-settings",
    details,
  } as const;
  return { ...firstPage, trouble: { obstacle: { kind: "setting", names, isNamed: true }, problem } };
}
