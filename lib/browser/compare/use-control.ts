import { setTimeout as sleep } from "node:timers/promises";
import { pageKey } from "../pages/addresses";
import { pathOf, secretsOf } from "../steps/secret";
import { type Operation, operate } from "./in-page/operate";
import type { Guest } from "./open-guest";
import { findHandle, lessThose, typedWords, wordsOfPage } from "./sights";
import type { Handle, Reaction, Showing, ShownThing, Trail, WalkedTrail } from "./types";

const longestWaitForAnswer = 900;
const noReaction: Reaction = {
  control: null,
  isCovered: false,
  added: [],
  removed: [],
  boxes: [],
  order: [],
  isRestyled: false,
  signals: [],
  errors: [],
};

export function didSomething({ added, removed, order, isRestyled, signals }: Reaction): boolean {
  return added.length + removed.length + order.length + signals.length > 0 || isRestyled;
}

/** `onlyIfClear` leaves a control alone while something lies over it. `isPatient` waits a while for a slow answer. */
type Using = { oldNames?: string[]; onlyIfClear?: boolean; isPatient?: boolean };

/** Uses one control of the page that is open, and gives what came of it. `last` must be the page's latest reading. */
export async function useControl(
  guest: Guest,
  last: Showing,
  handle: Handle,
  { oldNames, onlyIfClear, isPatient }: Using = {},
): Promise<{ reaction: Reaction; showing: Showing }> {
  const { tab, read } = guest;
  let before = last;
  const index = (): number => findHandle(handle, before, oldNames);
  const act = (what: Operation["act"]): Promise<boolean> =>
    tab.now((world) => world.run(operate, { index: index(), act: what, typedWords }));
  const prepare = async (what: Operation["act"]): Promise<void> => {
    if (await act(what)) before = await tab.look(read);
  };
  if (index() < 0) return { reaction: noReaction, showing: before };
  if (await act("reach")) await prepare("escape");
  if (!handle.isBlank && handle.kind === "button") await prepare("fill");
  const control = before.sights[index()] ?? null;
  const isCovered = !control?.isDisabled && (await act("reach"));
  if (!control || control.isDisabled || (isCovered && onlyIfClear))
    return { reaction: { ...noReaction, control, isCovered }, showing: before };

  const place = (): string =>
    tab.page.url().startsWith(guest.visit.origin) ? pathOf(tab.page.url(), secretsOf(tab.page)) : "";
  const from = place();
  guest.takeNews();
  await act("use");
  let showing = await tab.look(read);
  if (isPatient && wordsOfPage(showing) === wordsOfPage(before))
    showing = await sleep(longestWaitForAnswer).then(() => tab.look(read));
  const { signals, errors } = guest.takeNews();
  if (place() === "")
    return { reaction: { ...noReaction, control, isCovered, signals }, showing: { ...showing, sights: [] } };
  if (pageKey(place()) !== pageKey(from)) signals.push(`goes ${pageKey(place())}`);
  const reaction = { ...changesBetween(before, showing, control), control, isCovered, signals, errors };
  const holdsTyped = ({ kind, text }: ShownThing): boolean => kind === "words" && text.includes(typedWords);
  if (
    reaction.added.some(holdsTyped) &&
    signals.some((signal) => /^(stores|sends)$/.test(signal)) &&
    !signals.includes("loads")
  ) {
    showing = await tab.show(place(), read);
    if (showing.sights.some(holdsTyped)) signals.push("keeps");
  }
  return { reaction, showing };
}

function changesBetween(
  before: Showing,
  after: Showing,
  control: ShownThing,
): Pick<Reaction, "added" | "removed" | "boxes" | "order" | "isRestyled"> {
  // A field takes what is put in it with no code behind it.
  const isOwn = ({ kind, selector }: ShownThing): boolean =>
    kind === "field" && (selector === control.selector || /^radio/.test(control.target));
  const keyOf = (sight: ShownThing): string =>
    [sight.kind, sight.text, sight.target, isOwn(sight) || sight.state, sight.isDisabled].join("\n");
  const [added, removed] = [
    lessThose(after.sights, before.sights, keyOf),
    lessThose(before.sights, after.sights, keyOf),
  ];
  const isReordered = added.length + removed.length === 0 && wordsOfPage(before) !== wordsOfPage(after);
  return {
    added: added.slice(0, 300),
    removed: removed.slice(0, 300),
    boxes: added.length > 0 ? after.boxes : [],
    order: isReordered ? after.sights.map(({ text }) => text) : [],
    isRestyled: before.look !== after.look,
  };
}

/** Loads the page, and uses each control in turn. The reactions end early where the page stops answering. */
export async function followTrail(guest: Guest, trail: Trail, oldNames: string[] = []): Promise<WalkedTrail> {
  const reactions: Reaction[] = [];
  const { seenBy, page, handles, screen } = trail;
  try {
    const loaded = await guest.open(page, guest.read, screen);
    let showing = loaded;
    for (const handle of handles) {
      // An earlier control may have led away in this version, and not in the other.
      if (findHandle(handle, showing, oldNames) < 0 && findHandle(handle, loaded, oldNames) >= 0)
        showing = await guest.open(page, guest.read, screen);
      const isPatient = guest.isPatient && handle === handles.at(-1);
      const used = await useControl(guest, showing, handle, { oldNames, isPatient });
      reactions.push(used.reaction);
      showing = used.showing;
    }
  } catch {
    // What is missing from the reactions is reported as not compared.
  }
  return { seenBy, page, handles, screen, reactions };
}
