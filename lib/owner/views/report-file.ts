import type { Verdict } from "../../model/verdict";
import type { CriterionReport } from "../../words/report";
import { slug } from "../../words/slug";
import {
  criterionDetails,
  fileDetails,
  runWords,
  scriptedSentence,
  verdictDetails,
  verdictWords,
  worstFirst,
} from "./evidence-words";
import type { GoalView } from "./goal";
import { html, type Markup } from "./html";
import { goalTitle } from "./rows";
import { dayWords } from "./when-words";

const style = html`
  :root { color-scheme: light; --soft: #585862; --line: #e4e4e7 }
  body { max-width: 44rem; margin: 0 auto; padding: 3rem 1.25rem; color: #18181b; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
  h1 { margin: .25rem 0 1rem; font-size: 1.75rem; line-height: 1.2; letter-spacing: -.02em }
  h2 { margin: 2.5rem 0 .5rem; font-size: 1.125rem; break-after: avoid }
  h1, h2, b { font-weight: 600 }
  p { margin: .25rem 0; white-space: pre-line }
  ul { margin: 0; padding: 0; list-style: none }
  li { padding: .75rem 0; border-top: 1px solid var(--line); break-inside: avoid }
  small, summary { color: var(--soft); font-size: .875rem }
  pre { padding: .75rem; background: #f3f3f5; font-size: .8125rem; white-space: pre-wrap }
  .good { color: #166c3f } .bad { color: #b3261e } .attention { color: #855100 }
  @media print { body { padding: 0 } details:not([open]) { display: none } }
`;

/** The report as one page that needs nothing else: no script, no font, no picture. */
export function reportFile({ goal, project, report }: GoalView): { name: string; content: string } {
  const title = goalTitle(report.goal);
  const caught = report.caught.flatMap(({ attempt, verdicts }) => verdicts.map((each) => gate(each, `Try ${attempt}`)));
  const checked = worstFirst(report.gates).filter(({ status }) => status === "pass" || status === "fail");
  const page = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Report: ${title}</title>
<style>${style}</style>
<main>
<small>Wheelhouse report · <bdi>${project.name}</bdi> · ${dayWords(goal.updatedAt)}</small>
<h1 dir="auto">${title}</h1>
${title !== report.goal && html`<p dir="auto">${report.goal}</p>`}
<p><b class="${report.status.tone}">${report.status.label}.</b> ${report.status.sentence} ${report.next}</p>
${report.scripted && html`<p>${scriptedSentence}</p>`}
${section("What you asked for", report.criteria.map(criterion))}
${section("What the checks caught", caught)}
${section(
  "What was not checked",
  report.notChecked.map((sentence) => html`<li>${sentence}</li>`),
)}
${section(
  "What was checked",
  checked.map((each) => gate(each, each.title)),
)}
<h2>What it cost</h2>
<p>${report.cost}</p>
${report.files.length > 0 && html`<h2>What changed</h2>${details(fileDetails(report.files))}`}
</main>
</html>
`;
  return { name: `report-${slug(report.goal) || goal.id}.html`, content: page.markup };
}

function section(title: string, items: Markup[]): Markup | false {
  return items.length > 0 && html`<h2>${title}</h2><ul>${items}</ul>`;
}

function criterion(each: CriterionReport): Markup {
  return html`<li><p dir="auto"><b>${each.text}</b></p>
<p><b class="${each.status === "proven" ? "good" : "attention"}">${each.label}.</b> ${each.sentence}</p>
<small>Before: ${runWords(each.before, "before").label} → After: ${runWords(each.after, "after").label}</small>
${details(criterionDetails(each))}</li>`;
}

function gate(verdict: Verdict, caption: string): Markup {
  const { tone, label } = verdictWords[verdict.status];
  return html`<li><small>${caption}</small><p><b class="${tone}">${label}.</b> ${verdict.headline}</p>${details(verdictDetails(verdict))}</li>`;
}

function details(text: string): Markup | false {
  return text !== "" && html`<details><summary>Details</summary><pre>${text}</pre></details>`;
}
