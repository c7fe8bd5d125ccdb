import { type LineForm, type Understood, understood } from "./grammar";
import { startsWithName } from "./read-clause";
import { cutsAt } from "./read-parts";
import { readTarget } from "./read-target";
import { writeText } from "./write-target";

/** Words that must, or must not, be in something other than the page. */
export type WithWordsWanted = { text: string; isWanted: boolean };

/** A form for both See and Do not see. */
export function seeOrNot<Data>(read: (rest: string, isWanted: boolean) => Understood<Data> | null): LineForm<Data> {
  const lead = /^(?:(do\s+not|don['’]?t)\s+)?see(?:\s*:\s*|\s+|(?=["“]))/i;
  return {
    start: new RegExp(`(?=${lead.source})`, "i"),
    read: (line) => read(line.replace(lead, ""), !lead.exec(line)?.[1]),
  };
}

export function readWordsIn(rest: string, where: RegExp, isWanted: boolean): Understood<WithWordsWanted> | null {
  const cut = startsWithName(rest) ? cutsAt(rest, where).find(({ after }) => after === "") : undefined;
  const reading = cut && readTarget(cut.before)?.readings[0];
  const isWords = reading && !reading.kind && !reading.nth && reading.places.length === 0;
  return isWords ? understood({ text: reading.name, isWanted }) : null;
}

export function writeWordsIn({ text, isWanted }: WithWordsWanted, where: string): string {
  return `${isWanted ? "See" : "Do not see"} ${writeText(text)} ${where}`;
}
