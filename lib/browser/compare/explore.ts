import type { Guest } from "./open-guest";
import { findHandle, handleKey, handleOf } from "./sights";
import type { Handle, PageView, Showing, Sight, WalkedTrail } from "./types";
import { useControl } from "./use-control";

/** `known` holds the keys of controls that need no try. `shapes` counts the tries of controls that are built alike. */
export type Exploring = {
  known: Set<string>;
  shapes: Map<string, number>;
  /** The text of the files that were changed. A control that it names comes first. */
  hint: string;
  leftOut: number;
  endsAt: number;
};

/** A control, with those that must be used first to bring it up. */
type Lead = Handle[];

const deepest = 3;
const mostPerOpener = 4;
const [mostTwins, mostAlike] = [2, 8];
const signsOut = /\b(log|sign) ?(out|off)\b|delete (my )?account/i;

/** Tries up to `most` controls of a page, and those that they bring up. It loads the page again only when the next is out of reach. */
export async function explorePage(
  guest: Guest,
  view: PageView,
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

  for (let tried = 0; queue.length > 0 && tried < most && Date.now() < state.endsAt; tried++) {
    const lead = queue.shift() as Lead;
    try {
      let trail = trails.at(-1);
      if (
        !trail ||
        !showing ||
        findHandle(lead.at(-1) as Handle, showing) < 0 ||
        !(await take(trail, lead, showing, false))
      ) {
        trail = { seenBy: view.seenBy, page: view.page, handles: [], reactions: [] };
        trails.push(trail);
        showing = await guest.open(view.page, guest.read);
        for (const depth of lead.keys()) await take(trail, lead.slice(0, depth + 1), showing, true);
      }
      const { added = [], signals = [] } = trail.reactions.at(-1) ?? {};
      const opened = lead.length < deepest ? leadsAmong(added, showing, lead, state) : [];
      queue.unshift(...opened.slice(0, mostPerOpener));
      queue.push(...opened.slice(mostPerOpener));
      // A header's control would be found on the other page too, and do something else there.
      if (opened.length === 0 && signals.some((signal) => signal.startsWith("goes "))) showing = null;
    } catch {
      // The page stopped answering.
      state.leftOut++;
      showing = null;
    }
  }
  state.leftOut += queue.length;
  return trails.filter(({ handles }) => handles.length > 0);
}

function leadsAmong(sights: Sight[], showing: Showing, openers: Lead, state: Exploring): Lead[] {
  const { known, shapes, hint } = state;
  const isWithin = (shape: string, most: number): boolean => {
    shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
    return (shapes.get(shape) ?? 0) <= most;
  };
  const isLate = ({ text }: Sight): number => (text.length > 1 && hint.includes(text) ? 0 : 1);
  return sights
    .filter(({ isControl, text }) => isControl && !signsOut.test(text))
    .toSorted((one, other) => isLate(one) - isLate(other))
    .flatMap((sight) => {
      const handle = handleOf(sight, showing);
      const shape = sight.selector.replace(/:nth-of-type\(\d+\)/g, "");
      if (known.has(handleKey(handle))) return [];
      known.add(handleKey(handle));
      if (!isWithin(shape + sight.text, mostTwins) || !isWithin(shape, mostAlike)) return [];
      return [...(sight.isSubmit ? [{ ...handle, isBlank: true }] : []), handle].map((each) => [...openers, each]);
    });
}
