import type { Screen } from "../../domain/picture";
import type { Guest } from "./open-guest";
import { findHandle, handleKey, handleOf, shapeOf, signsOut } from "./sights";
import type { Handle, PageView, Showing, ShownThing, WalkedTrail } from "./types";
import { useControl } from "./use-control";

/** `known` holds the keys of controls that need no try. `shapes` counts the tries of controls that are built alike. */
export type Exploring = {
  known: Set<string>;
  shapes: Map<string, number>;
  /** Each page of the tour, after the name of who saw it. */
  pages: Set<string>;
  /** The text of the files that were changed. A control that it names comes first. */
  hint: string;
  leftOut: number;
  endsAt: number;
};

/** A control, with those that must be used first to bring it up. */
type Lead = Handle[];

const deepest = 3;
const mostPerOpener = 6;
const [mostTwins, mostAlike] = [2, 8];
const endsAccount = /\b(delete|close) (my |this )?account/i;

/** Tries up to `most` controls of a page, and those that they bring up. It loads the page again only when the next is out of reach. */
export async function explorePage(
  guest: Guest,
  view: PageView & { screen?: Screen },
  most: number,
  state: Exploring,
): Promise<WalkedTrail[]> {
  const trails: WalkedTrail[] = [];
  const queue = leadsAmong(view.sights, view, [], state);
  let showing: Showing | null = null;

  /** False when it was out of reach. */
  const take = async (trail: WalkedTrail, lead: Lead, from: Showing, isFresh: boolean): Promise<boolean> => {
    const [handle, opener] = [lead.at(-1) as Handle, lead.at(-2)];
    const used = await useControl(guest, from, handle, { onlyIfClear: !isFresh });
    showing = used.showing;
    const { control, isCovered } = used.reaction;
    if (!control || (isCovered && !isFresh)) return false;
    const openerAt = opener && trail.handles.findLastIndex((each) => handleKey(each) === handleKey(opener));
    trail.handles.push({ ...handle, ...(openerAt !== undefined && openerAt >= 0 && { opener: openerAt }) });
    trail.reactions.push(used.reaction);
    return true;
  };

  /** From the page as it stands, opening again what has closed. */
  const carryOn = async (trail: WalkedTrail, lead: Lead): Promise<boolean> => {
    const from = lead.findLastIndex((handle) => showing !== null && findHandle(handle, showing) >= 0);
    for (let depth = from; depth < lead.length; depth++)
      if (from < 0 || !showing || !(await take(trail, lead.slice(0, depth + 1), showing, false))) return false;
    return true;
  };

  for (let tried = 0; queue.length > 0 && tried < most && Date.now() < state.endsAt; tried++) {
    const lead = queue.shift() as Lead;
    try {
      let trail = trails.at(-1);
      if (!trail || !(await carryOn(trail, lead))) {
        trail = { seenBy: view.seenBy, page: view.page, screen: view.screen, handles: [], reactions: [] };
        trails.push(trail);
        showing = await guest.open(view.page, guest.read, view.screen);
        for (const depth of lead.keys()) await take(trail, lead.slice(0, depth + 1), showing, true);
      }
      const { added = [], signals = [] } = trail.reactions.at(-1) ?? {};
      // A page that the tour has seen gets a turn of its own.
      const goesTo = signals.find((signal) => signal.startsWith("goes "))?.slice("goes ".length);
      const isExplored = lead.length >= deepest || state.pages.has(`${view.seenBy} ${goesTo}`);
      const opened = isExplored || !showing ? [] : leadsAmong(added, showing, lead, state);
      // What it brought up is cheapest to try now, but must not crowd out the page's own controls.
      const room = Math.min(mostPerOpener, most - tried - 1 - queue.filter(({ length }) => length === 1).length);
      const next = opened.filter((each, index) => index < room || (index < 2 && isHinted(each.at(-1), state)));
      queue.unshift(...next);
      queue.push(...opened.filter((each) => !next.includes(each)));
      // A header's control would be found on the other page too, and do something else there.
      if (goesTo && next.length === 0) showing = null;
    } catch {
      // The page stopped answering.
      state.leftOut++;
      showing = null;
    }
  }
  state.leftOut += queue.length;
  return trails.filter(({ handles }) => handles.length > 0);
}

function isHinted(control: Pick<ShownThing, "text"> | undefined, { hint }: Exploring): boolean {
  return control !== undefined && control.text.length > 1 && hint.includes(control.text);
}

function leadsAmong(sights: ShownThing[], showing: Showing, openers: Lead, state: Exploring): Lead[] {
  const { known, shapes } = state;
  const isWithin = (shape: string, most: number): boolean => {
    shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
    return (shapes.get(shape) ?? 0) <= most;
  };
  const lateness = (sight: ShownThing): number => (isHinted(sight, state) ? 0 : 2) + (sight.isSubmit ? 0 : 1);
  return sights
    .filter(({ isControl, text }) => isControl && !signsOut.test(text) && !endsAccount.test(text))
    .toSorted((one, other) => lateness(one) - lateness(other))
    .flatMap((sight) => {
      const handle = handleOf(sight, showing);
      const shape = shapeOf(sight);
      if (known.has(handleKey(handle))) return [];
      known.add(handleKey(handle));
      if (!isWithin(shape + sight.text, mostTwins) || !isWithin(shape, mostAlike)) return [];
      return [...(sight.isSubmit ? [{ ...handle, isBlank: true }] : []), handle].map((each) => [...openers, each]);
    });
}
