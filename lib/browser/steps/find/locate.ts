import { quoted } from "../../../wording/count";
import type { TargetReading } from "../../verbs/phrases/target";
import { askPage } from "../ask-page";
import { cannotBeSeen, coverOf, likeliest, notThere, type StepAim } from "../explain";
import { type Miss, red } from "../outcome";
import {
  type ClickReach,
  type ElementUse,
  holds,
  lineage,
  type Mark,
  markOf,
  type PageElement,
  type PageSurvey,
} from "../survey";
import { whenCalm } from "../wait";
import type { PageWatch } from "../watch";
import { findControls, rankReadings } from "./find-controls";
import { tooMany } from "./too-many";

export type Located = { ok: true; part: PageElement; name: string; x: number; y: number };

const mostTried = 20;

/** Waits for the one thing that a step points at, in view and ready for a click. */
export function locate(watch: PageWatch, use: ElementUse, aim: StepAim): Promise<Located | Miss> {
  return whenFound(watch, (survey) => locateNow(watch, survey, use, aim));
}

/** Asks `find` with each new survey until it succeeds. Its miss stands only once the page is still. */
export function whenFound<Found extends { ok: true }>(
  watch: PageWatch,
  find: (survey: PageSurvey) => Promise<Found | Miss>,
): Promise<Found | Miss> {
  return whenCalm(watch, async (calm) => {
    const found = await find(await askPage(watch.page, "survey"));
    return found.ok || calm === "still" ? found : null;
  });
}

export async function locateNow(
  watch: PageWatch,
  survey: PageSurvey,
  use: ElementUse,
  { target, rewrite }: StepAim,
): Promise<Located | Miss> {
  const find = (reading: TargetReading) => findControls(survey, use, reading);
  for (const { reading, marks } of rankReadings(survey, use, target.readings)) {
    const tried = await reachAll(watch, reading.nth === -1 ? marks.slice(-mostTried) : marks.slice(0, mostTried));
    const shown = tried.filter(({ reach }) => reach.is !== "hidden");
    // What lies behind a pop-up is no rival to what is on it.
    const open = shown.filter(({ reach }) => reach.is !== "covered");
    const rivals = (open.length > 0 ? open : shown).map(({ mark }) => mark);
    const picked = reading.nth
      ? rivals.slice(reading.nth > 0 ? reading.nth - 1 : -1).slice(0, 1)
      : distinct(survey, rivals, use);
    const [mark] = picked;
    if (!mark && rivals.length > 0) return red(`There are not that many things called ${quoted(reading.name)}.`);
    if (!mark) return red(cannotBeSeen(reading.name));
    if (picked.length > 1 && open.length > 0)
      return tooMany(survey, reading, marks.length > mostTried ? marks : picked, find, rewrite);
    return ready(watch, survey, mark, reading.name);
  }
  const reading = likeliest(survey, target);
  const [hidden] = findControls(survey, use, reading, true);
  if (!hidden) return notThere(survey, reading, use, rewrite);
  await hoverNear(watch, survey, hidden);
  return red(cannotBeSeen(reading.name));
}

export async function ready(
  { page }: PageWatch,
  survey: PageSurvey,
  mark: Mark,
  name: string,
): Promise<Located | Miss> {
  const reach = await askPage(page, "reach", mark);
  const part = survey.parts[mark.part];
  if (reach.is === "ready" && part) return { ok: true, part, name, x: reach.x, y: reach.y };
  if (reach.is === "covered") return red(`${quoted(name)} is there, but ${coverOf(reach.cover)}.`, { mark });
  if (reach.is === "disabled") return red(`${quoted(name)} is there, but it is switched off.`, { mark });
  return red(cannotBeSeen(name));
}

async function reachAll({ page }: PageWatch, marks: Mark[]): Promise<{ mark: Mark; reach: ClickReach }[]> {
  return Promise.all(marks.map(async (mark) => ({ mark, reach: await askPage(page, "reach", mark) })));
}

/** Links to one page are one thing. After typing in a form, a person means that form's own button. */
function distinct(survey: PageSurvey, marks: Mark[], use: ElementUse): Mark[] {
  const isTyping = use === "click" && survey.parts[survey.focused]?.use === "type";
  const form = isTyping ? lineage(survey, survey.focused).find(({ tag }) => tag === "form") : undefined;
  const inForm = marks.filter(({ part }) => form && holds(form, part));
  if (inForm.length > 0) return inForm;
  const addresses = marks.map(({ part }) => (survey.parts[part]?.kind === "link" ? survey.parts[part].detail : ""));
  return marks.filter(
    (_, index) =>
      !/^https?:.*[^#]$/.test(addresses[index] ?? "") || addresses.indexOf(addresses[index] ?? "") === index,
  );
}

/** Some buttons show only while the pointer is over their row or menu. The next look will tell. */
async function hoverNear({ page }: PageWatch, survey: PageSurvey, { part }: Mark): Promise<void> {
  const holder = lineage(survey, part).find(({ hidden, box }) => !hidden && box.height > 0);
  const reach = holder && holder.tag !== "body" && (await askPage(page, "reach", markOf(holder.id)));
  if (reach && reach.is === "ready") await page.mouse.move(reach.x, reach.y);
}
