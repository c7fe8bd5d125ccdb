import { isTestFile } from "../../../domain/file-kinds";
import type { CheckRun } from "../../../domain/goals/criterion";
import type { GoalCheckout } from "../../goal-checkout";

const page = /\.(html?|[jt]sx|vue|svelte|astro|ejs|hbs|pug|njk|jinja2?|twig|erb|php)$/i;
const program = /\.([cm]?[jt]s|py|rb|go)$/i;
const servesPages = ["text/html", "<html", "<h1", "<body"];

/**
 * Steps on an app that we have no way to open. They are red where it has no page at all, since a goal may give it its first.
 * If it has pages, then only adding a way to start it would seem to prove all that it did already.
 */
export async function withoutPages({ history, spec, workspace }: GoalCheckout): Promise<CheckRun> {
  const isOwn = (file: string): boolean => !isTestFile(file) && !/(^|\/)(docs?|coverage|examples?)\//.test(file);
  const mentions = await Promise.all(servesPages.map((sign) => history.filesHolding(workspace.base, sign)));
  const sign =
    (await history.listAt(workspace.base)).find((file) => isOwn(file) && page.test(file)) ??
    mentions.flat().find((file) => isOwn(file) && program.test(file));
  if (sign || (await spec()).parts.some(({ hasPages }) => hasPages)) {
    return {
      outcome: "could-not-check",
      cause: "Your app seems to have pages, but we found no way to start it.",
      next: "Give the command that starts it, in this project’s settings.",
      excerpt: `No start script or app that we know how to run.${sign ? ` ${sign} looks like a page.` : ""}`,
    };
  }
  const stoppedAt = { step: 1, sentence: "We found no page to open in your app.", suggestion: null };
  const excerpt = "Nothing here serves a page: no index.html, and no start script or app that we know how to run.";
  return { outcome: "red", excerpt, stoppedAt };
}
