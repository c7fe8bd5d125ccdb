import type { Verdict } from "../../../../domain/gates/verdict";
import { isClosed } from "../../../../domain/goals/goal";
import type { CriterionReport } from "../../../../engine/report/report-criterion";
import { capitalised, count, quoted } from "../../../../wording/count";
import { uncoveredWords } from "../../../../wording/goals/uncovered";
import { slug } from "../../../../wording/slug";
import { goalTitle } from "../../../rows";
import { dayWords } from "../../../when-words";
import { criterionDetails, fileDetails, isQuiet, scriptedSentence, worstFirst } from "../evidence-words";
import { type FindingGroup, type GateView, gateView, notCheckedIn } from "../gate-view";
import type { GoalView } from "../goal";
import { html, type Markup } from "./html";
import { criterionProof, type Embedded, image, picturePair, promiseItem } from "./report-file-proof";

const style = html`
  :root { color-scheme: light; --soft: #585862; --line: #e4e4e7 }
  body { max-width: 44rem; margin: 0 auto; padding: 3rem 1.25rem; color: #18181b; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
  h1 { margin: .25rem 0 1rem; font-size: 1.75rem; line-height: 1.2; letter-spacing: -.02em }
  h2 { margin: 2.5rem 0 .5rem; font-size: 1.125rem; break-after: avoid }
  h1, h2, b { font-weight: 600 }
  p { margin: .25rem 0; white-space: pre-line }
  ul { margin: 0; padding: 0; list-style: none }
  ul > li { padding: .75rem 0; border-top: 1px solid var(--line); break-inside: avoid }
  small, summary { color: var(--soft); font-size: .875rem }
  summary { padding: .25rem 0 }
  blockquote { margin: .5rem 0; padding-left: .75rem; border-left: 2px solid var(--line) }
  pre { padding: .75rem; background: #f3f3f5; font-size: .8125rem; white-space: pre-wrap }
  ol { margin: .5rem 0; padding-left: 1.5rem; font-size: .875rem }
  .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); gap: .5rem 1rem; margin: .5rem 0 }
  .replay { display: flex; gap: 1rem; overflow-x: auto; scroll-snap-type: x mandatory } .replay figure { flex: 0 0 85%; scroll-snap-align: start }
  figure { margin: 0; font-size: .875rem }
  img { display: block; box-sizing: border-box; max-width: 100%; max-height: 24rem; margin: .375rem 0; border: 1px solid var(--line); border-radius: .5rem }
  .good { color: #166c3f } .bad { color: #b3261e } .attention { color: #855100 }
  @media print { body { padding: 0 } details:not([open], .gates) { display: none } .gates::details-content { content-visibility: visible } }
`;

/** The report as one page that needs nothing else: no script, no font, and its pictures are inside it. */
export function reportFile(
  { goal, project, report }: GoalView,
  pictures: Embedded = new Map(),
): { name: string; content: string } {
  const title = goalTitle(report.goal);
  const caught = report.caught.flatMap(({ attempt, verdicts }) =>
    worstFirst(verdicts).map((each) => gate(gateView(each, true), pictures, `Try ${attempt} · `)),
  );
  const promises = report.promises.each.map((each) => promiseItem(each, pictures));
  const problems = worstFirst(report.gates).filter((each) => !isQuiet(each));
  const having = (wanted: Verdict["status"]): Verdict[] => report.gates.filter(({ status }) => status === wanted);
  const page = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Report: ${title}</title>
<style>${style}</style>
<main>
<small>Wheelhouse report · <bdi>${project.name}</bdi> · ${dayWords(goal.updatedAt)}</small>
<h1 dir="auto">${title}</h1>
${title !== report.goal && html`<p dir="auto">${report.goal}</p>`}
<p><b class="${report.status.tone}">${report.status.label}.</b> ${report.status.sentence} ${report.next}</p>
${report.scripted && html`<p>${scriptedSentence}</p>`}
${section(
  "What else changed",
  report.alsoChanged.map(
    (change) => html`<li><p><b>${change.sentence}</b></p>${picturePair(change, change.sentence, pictures)}</li>`,
  ),
)}
${section(
  "What you asked for",
  report.criteria.map((each) => criterion(each, pictures)),
)}
${report.uncovered.length > 0 && html`<p><b class="attention">${uncoveredWords.title}</b> ${uncoveredWords.after}</p><ul>${report.uncovered.map((wish) => html`<li dir="auto">${wish}</li>`)}</ul>`}
${promises.length > 0 && html`<h2>Your earlier promises</h2><p>${report.promises.sentence}</p><ul>${promises}</ul>`}
${section(
  "What the builder told you, in its own words",
  report.builderSaid.map((words) => html`<li><blockquote dir="auto">${words}</blockquote></li>`),
)}
${section("What the checks caught", caught)}
${section(
  "What was not checked",
  notCheckedIn({ goal, report }).map(
    (gap) => html`<li>${gap.sentence} ${gap.next ?? ""}${details(gap.details ?? "")}</li>`,
  ),
)}
${report.gates.length > 0 && html`<h2>What was checked</h2>`}
<ul>${problems.map((each) => gate(gateView(each, isClosed(goal)), pictures))}</ul>
${folded("did not apply", having("not-applicable"))}
${folded("passed", having("pass"))}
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

function criterion(each: CriterionReport, pictures: Embedded): Markup {
  return html`<li><p dir="auto"><b>${each.text}</b></p>
<p><b class="${each.status === "proven" ? "good" : "attention"}">${each.label}.</b> ${each.sentence}</p>
${criterionProof(each, pictures)}
${details(criterionDetails(each))}</li>`;
}

function gate(
  { tone, label, title, why, outcomes, leftOut, ...view }: GateView,
  pictures: Embedded,
  caption = "",
): Markup {
  return html`<li><p>${caption}<b class="${tone}">${label}.</b></p>${outcomes.map((each) => outcome(each, pictures))}
${leftOut.map(({ sentence }) => html`<p>${sentence}</p>`)}
<small>The check is ${quoted(title)}. ${why}</small>${details(view.details)}</li>`;
}

function outcome({ found, more, next }: FindingGroup, pictures: Embedded): Markup {
  const findings = found.map(
    ({ headline, reviewerSays, picture, pictureBefore }) =>
      html`<p><b>${headline}</b></p>${reviewerSays && html`<blockquote><small>The reviewer says</small><p dir="auto">${reviewerSays}</p></blockquote>`}${pictureBefore ? picturePair({ before: pictureBefore, after: picture }, headline, pictures) : image(picture ? { id: picture, alt: `What we saw: ${headline}` } : null, pictures)}`,
  );
  return html`${findings}${more > 0 && html`<p>We found ${count(more, "more", "more")} like this.</p>`}${next && html`<p>${next}</p>`}`;
}

function folded(label: string, verdicts: Verdict[]): Markup | false {
  const items = verdicts.map((each) => gate(gateView(each), new Map()));
  const amount = capitalised(count(items.length, "check"));
  return (
    items.length > 0 && html`<details class="gates"><summary>${amount} ${label}</summary><ul>${items}</ul></details>`
  );
}

function details(text: string): Markup | false {
  return text !== "" && html`<details><summary>Details</summary><pre>${text}</pre></details>`;
}
