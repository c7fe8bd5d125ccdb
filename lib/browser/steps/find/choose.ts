import type { StepTarget, TargetReading } from "../../../domain/projects/plain-step";
import { quoted } from "../../../wording/count";
import { bestNamed } from "../../grammar/match-words";
import { nearest } from "../../grammar/nearest";
import { clickOn, typeInto } from "../act";
import { askPage } from "../ask-page";
import { firstFew, type Rewrite, targetOf } from "../explain";
import { done, type Miss, red, type StepOutcome, unchecked } from "../outcome";
import { markOf } from "../survey";
import { stir, whenCalm } from "../wait";
import type { PageWatch } from "../watch";
import { findControls } from "./find-controls";
import { type Located, locateNow, ready } from "./locate";

/** `reword` gives the step's line with another choice in it. */
type Wording = { rewrite: Rewrite; reword: (choice: string) => string };

type Next = { ok: true; go: () => Promise<StepOutcome> };

/** From a drop-down, a group of round buttons, or a list that the app draws itself. */
export async function choose(
  watch: PageWatch,
  choice: string,
  target: StepTarget,
  { rewrite, reword }: Wording,
): Promise<StepOutcome> {
  const next = await whenCalm(watch, async (calm) => {
    const survey = await askPage(watch.page, "survey");
    const inGroup = target.readings.map(
      ({ name, places }): TargetReading => ({
        name: choice,
        kind: null,
        nth: null,
        places: [{ name, row: false }, ...places],
      }),
    );
    const list = await locateNow(watch, survey, "choose", target, rewrite);
    const group =
      list.ok && list.part.use === "choose"
        ? undefined
        : inGroup.find((reading) => findControls(survey, "click", reading).length > 0);
    const found = group ? await locateNow(watch, survey, "click", targetOf(group), ({ name }) => reword(name)) : list;
    let next: Next | Miss;
    if (!found.ok) next = found;
    else if (group) next = { ok: true, go: () => clickOn(watch, found) };
    else if (found.part.tag === "select") next = await fromDropDown(watch, found, choice, reword);
    else next = { ok: true, go: () => fromDrawnList(watch, found, choice, reword) };
    return next.ok || calm === "still" ? next : null;
  });
  return next.ok ? next.go() : next;
}

async function fromDropDown(
  watch: PageWatch,
  list: Located,
  choice: string,
  reword: Wording["reword"],
): Promise<Next | Miss> {
  const options = await askPage(watch.page, "optionsOf", list.part.id);
  const option = pickOne(options, choice, list, reword);
  if ("ok" in option) return option;
  if (option.isOff)
    return red(`${quoted(option.label)} is in the list, but it is switched off.`, {
      mark: markOf(list.part.id),
    });
  const go = async () => {
    stir(watch);
    await askPage(watch.page, "pick", list.part.id, options.indexOf(option));
    return done();
  };
  return { ok: true, go };
}

async function fromDrawnList(
  watch: PageWatch,
  list: Located,
  choice: string,
  reword: Wording["reword"],
): Promise<StepOutcome> {
  if (list.part.role !== "listbox") await clickOn(watch, list);
  if (list.part.use === "type") await typeInto(watch, list, choice);
  const found = await whenCalm(watch, async (calm) => {
    const survey = await askPage(watch.page, "survey");
    const options = survey.parts.flatMap(({ id, role, hidden, names: [label] }) =>
      /^(option|menuitem)/.test(role) && !hidden && label ? [{ id, label }] : [],
    );
    const option = pickOne(options, choice, list, reword);
    const found =
      "ok" in option ? { ...option, mark: null } : await ready(watch, survey, markOf(option.id), option.label);
    return found.ok || calm === "still" ? found : null;
  });
  return found.ok ? clickOn(watch, found) : found;
}

function pickOne<Option extends { label: string }>(
  options: Option[],
  choice: string,
  list: Located,
  reword: Wording["reword"],
): Option | Miss {
  const mark = markOf(list.part.id);
  const [first, ...others] = bestNamed(options, choice, ({ label }) => [label]);
  if (first && others.every(({ label }) => label === first.label)) return first;
  if (first)
    return unchecked(`${quoted(choice)} matches more than one choice. Say which one you mean.`, {
      mark,
      suggestion: reword(first.label),
    });
  const labels = options.map(({ label }) => label).filter(Boolean);
  const near = nearest(choice, labels);
  const shown = labels.map((label) => quoted(label, 30));
  const offered = shown.length > 0 ? ` It has ${firstFew(shown, 6)}.` : "";
  return red(`${quoted(list.name)} has no choice called ${quoted(choice)}.${offered}`, {
    mark,
    suggestion: near && reword(near),
  });
}
