import type { CriterionReport } from "../../../../engine/report/report-criterion";
import type { PromiseReport } from "../../../../engine/report/report-promises";
import { criterionPanes, type Pane, promisePanes } from "../proof-panes";
import { html, type Markup } from "./html";

/** Each picture's id, and its `data:` address. */
export type Embedded = Map<string, string>;

export function criterionProof(criterion: CriterionReport, pictures: Embedded): Markup {
  return beforeAndAfter(criterion.steps, criterionPanes(criterion), pictures);
}

export function promiseItem(promise: PromiseReport, pictures: Embedded): Markup {
  return html`<li><p><b class="${promise.tone}">${promise.label}.</b> <bdi>${promise.text}</bdi></p>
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
  return html`${lines.length > 0 && html`<ol>${lines}</ol>`}<div class="pair">${figures}</div>`;
}
