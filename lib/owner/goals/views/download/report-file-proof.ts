import type { CriterionReport } from "../../../../engine/report/report-criterion";
import type { PromiseReport } from "../../../../engine/report/report-promises";
import { quoted } from "../../../../wording/count";
import { setUpHolds } from "../../../../wording/goals/check-set-ups";
import { pagePairWords } from "../evidence-words";
import { criterionPanes, type Pane, promisePanes } from "../proof-panes";
import { html, type Markup } from "./html";

/** Each picture's id, and its `data:` address. */
export type Embedded = Map<string, string>;

export function criterionProof(criterion: CriterionReport, pictures: Embedded): Markup {
  const { status, steps, setUps, pagePairs } = criterion;
  if (status === "for-owner")
    return html`${pagePairs.map((pair) => html`<p>${pagePairWords(pair)}</p>${picturePair(pair, pagePairWords(pair), pictures)}`)}`;
  const folded = setUps.map(
    (setUp) =>
      html`<details><summary>The set-up ${quoted(setUp.name)}</summary><p>${setUpHolds(setUp)}</p><ol>${setUp.steps.map((step) => html`<li>${step}</li>`)}</ol></details>`,
  );
  return html`${beforeAndAfter(steps, criterionPanes(criterion), pictures)}${folded}`;
}

export function picturePair(
  ids: { before?: string | null; after?: string | null },
  about: string,
  pictures: Embedded,
): Markup {
  const sides = Object.entries({ Before: ids.before, After: ids.after }).flatMap(([when, id]) =>
    id
      ? html`<figure><figcaption>${when}</figcaption>${image({ id, alt: `${when} the work. ${about}` }, pictures)}</figure>`
      : [],
  );
  return html`<div class="pair">${sides}</div>`;
}

export function promiseItem(promise: PromiseReport, pictures: Embedded): Markup {
  const { old = [], fresh = [] } = promise.changedLines ?? {};
  return html`<li><p><b class="${promise.tone}">${promise.label}.</b> <bdi>${promise.text}</bdi></p>
${old.map((line) => html`<p><small>Was:</small> ${line}</p>`)}${fresh.map((line) => html`<p><small>Now:</small> ${line}</p>`)}
${promise.standing === "broken" && beforeAndAfter(promise.steps, promisePanes(promise), pictures)}</li>`;
}

export function image(picture: Pane["picture"], pictures: Embedded): Markup | null {
  const address = picture && pictures.get(picture.id);
  return address ? html`<img src="${address}" alt="${picture.alt}">` : null;
}

function beforeAndAfter(steps: string[], panes: Pane[], pictures: Embedded): Markup {
  const lines = steps.map((step, index) => {
    const marks = panes.flatMap(({ stop, tone }) =>
      stop?.step === index + 1 ? html` <small class="${tone}">← ${stop.note}</small>` : [],
    );
    return html`<li>${step}${marks}</li>`;
  });
  const figures = panes.map(
    ({ when, tone, label, sentence, picture }) =>
      html`<figure><figcaption>${when}: <b class="${tone}">${label}</b></figcaption>${image(picture, pictures)}<small>${sentence}</small></figure>`,
  );
  return html`${lines.length > 0 && html`<ol>${lines}</ol>`}<div class="pair">${figures}</div>${panes.map((pane) => replay(pane, pictures))}`;
}

/** The file has no script, so the steps lie in a row that scrolls one at a time, by finger, wheel or arrow key. */
function replay({ when, frames }: Pane, pictures: Embedded): Markup {
  const figures = frames.map(
    ({ place, step, tone, sentence, picture, alt }) =>
      html`<figure><figcaption>${place}: <b class="${tone}">${step}</b> ${sentence}</figcaption>${image(picture ? { id: picture, alt } : null, pictures)}</figure>`,
  );
  return html`${figures.length > 0 && html`<details><summary>Watch each step: ${when.toLowerCase()}</summary><div class="replay" tabindex="0" role="group" aria-label="Each step: ${when}">${figures}</div></details>`}`;
}
