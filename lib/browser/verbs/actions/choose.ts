import { quoted } from "../../../wording/count";
import type { Located } from "../../steps/find/locate";
import type { VerbContext } from "../../steps/operations";
import { done, type Miss, red, type StepOutcome, unchecked } from "../../steps/outcome";
import { accountWordsIn, namesAccount } from "../phrases/account-words";
import { refused, type Understood, understood, wordThen } from "../phrases/grammar";
import { nearest } from "../phrases/nearest";
import { tidyName } from "../phrases/quotes";
import { splitAtJoint, unnamed, type WithTextAndTarget } from "../phrases/read-parts";
import { readTarget } from "../phrases/read-target";
import type { TargetReading } from "../phrases/target";
import { targetOf, writeText } from "../phrases/write-target";
import type { Verb } from "../verb";

type Context = VerbContext<WithTextAndTarget>;
type Next = { ok: true; go: () => Promise<StepOutcome> };

/** From a drop-down, a group of round buttons, or a list that the app draws itself. */
export const choose: Verb<"choose", WithTextAndTarget> = {
  name: "choose",
  guide: { word: "Choose", meaning: "Picks one choice from a list.", example: 'Choose "Large" from "Size"' },
  grammar: {
    form: wordThen(/choose/, "choose", readChoice),
    spellings: ["Choose"],
    rewordings: { close: [[/^(?:select|pick|choose) (.+) (?:from|in|as|for) (.+)/i, "Choose $1 from $2"]] },
  },
  write: ({ text, target }) => `Choose ${writeText(text)} from ${target.words}`,
  role: "acts",
  isSafeOnLiveSite: false,
  needsAccount: namesAccount,
  wordsToFind: null,
  replaceTyped: null,
  async run({ text }, context) {
    const next = await context.whenCalm(context.watch, async (calm) => {
      const found = await findWayToChoose(text, context);
      return found.ok || calm === "still" ? found : null;
    });
    return next.ok ? next.go() : next;
  },
};

function readChoice(rest: string): Understood<WithTextAndTarget> {
  const halves = splitAtJoint(rest, "from");
  if (!halves) return refused("Say what to choose and where, like this: Choose “Large” from “Size”.");
  const target = readTarget(halves.where);
  if (!target || halves.text.trim() === "") return unnamed;
  return understood({ text: accountWordsIn(halves.text) ?? tidyName(halves.text), target });
}

async function findWayToChoose(choice: string, context: Context): Promise<Next | Miss> {
  const { watch, aim, askPage, locateNow, findControls, clickOn, lineWith } = context;
  const survey = await askPage(watch.page, "survey");
  const atList = aim("target");
  const inGroup = atList.target.readings.map(
    ({ name, places }): TargetReading => ({
      name: choice,
      kind: null,
      nth: null,
      places: [{ name, row: false }, ...places],
    }),
  );
  const list = await locateNow(watch, survey, "choose", atList);
  const isList = list.ok && list.part.use === "choose";
  const group = isList ? undefined : inGroup.find((reading) => findControls(survey, "click", reading).length > 0);
  if (group) {
    const rewrite = ({ name }: TargetReading): string => lineWith({ text: name });
    const button = await locateNow(watch, survey, "click", { target: targetOf(group), rewrite });
    return button.ok ? { ok: true, go: () => clickOn(watch, button) } : button;
  }
  if (!list.ok) return list;
  if (list.part.tag === "select") return fromDropDown(list, choice, context);
  return { ok: true, go: () => fromDrawnList(list, choice, context) };
}

async function fromDropDown(list: Located, choice: string, context: Context): Promise<Next | Miss> {
  const { watch, askPage, markOf, stir } = context;
  const options = await askPage(watch.page, "optionsOf", list.part.id);
  const option = pickOne(options, choice, list, context);
  if ("ok" in option) return option;
  if (option.isOff)
    return red(`${quoted(option.label)} is in the list, but it is switched off.`, { mark: markOf(list.part.id) });
  const go = async (): Promise<StepOutcome> => {
    stir(watch);
    await askPage(watch.page, "pick", list.part.id, options.indexOf(option));
    return done();
  };
  return { ok: true, go };
}

async function fromDrawnList(list: Located, choice: string, context: Context): Promise<StepOutcome> {
  const { watch, askPage, clickOn, markOf, ready, typeInto, whenCalm } = context;
  if (list.part.role !== "listbox") await clickOn(watch, list);
  if (list.part.use === "type") await typeInto(watch, list, choice);
  const found = await whenCalm(watch, async (calm) => {
    const survey = await askPage(watch.page, "survey");
    const options = survey.parts.flatMap(({ id, role, hidden, names: [label] }) =>
      /^(option|menuitem)/.test(role) && !hidden && label ? [{ id, label }] : [],
    );
    const option = pickOne(options, choice, list, context);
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
  { bestNamed, firstFew, lineWith, markOf }: Context,
): Option | Miss {
  const mark = markOf(list.part.id);
  const [first, ...others] = bestNamed(options, choice, ({ label }) => [label]);
  if (first && others.every(({ label }) => label === first.label)) return first;
  if (first)
    return unchecked(`${quoted(choice)} matches more than one choice. Say which one you mean.`, {
      mark,
      suggestion: lineWith({ text: first.label }),
    });
  const labels = options.map(({ label }) => label).filter(Boolean);
  const near = nearest(choice, labels);
  const shown = labels.map((label) => quoted(label, 30));
  const offered = shown.length > 0 ? ` It has ${firstFew(shown, 6)}.` : "";
  return red(`${quoted(list.name)} has no choice called ${quoted(choice)}.${offered}`, {
    mark,
    suggestion: near && lineWith({ text: near }),
  });
}
