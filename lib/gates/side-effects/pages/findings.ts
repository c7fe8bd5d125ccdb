import type { Finding } from "../../../domain/gates/verdict";
import { capitalised, count, quoted } from "../../../wording/count";
import { digest } from "../../commands/digest";
import { pageName } from "../../visual/wording";
import { type DifferenceKind, sendsBack } from "../differences/difference";
import type { DifferenceGroup } from "./compare-pages";

const [mostNamed, mostListed] = [4, 20];

const fixes: Record<DifferenceKind, string> = {
  "dead-page": "Make that page show again, as it did before.",
  "dead-control": "Make it work, and keep all that it did before.",
  "dead-link": "Make it lead to something that is there.",
  gone: "Put back what is gone, unless the goal asks to take it out.",
  "looks-different": "Make the page look as it did, unless the goal asks for a new look.",
  reworded: "Put it back as it was, unless the goal asks for this.",
  "perhaps-asked": "Put it back as it was, unless the goal asks for this.",
};

const isWords = ({ what }: { what: string }): boolean => what.startsWith("words ");

export function findingOf({ differences, elsewhere, pictures }: DifferenceGroup): Finding {
  const [{ kind, what, says, trail, screen }, ...others] = differences;
  const place = [
    pageName(trail.page),
    screen === "phone" && "on a phone",
    trail.seenBy !== null && `signed in as ${quoted(trail.seenBy, 40)}`,
  ];
  const lines = differences.slice(0, mostListed).map((each) => [each.says, each.detail].filter(Boolean).join(": "));
  // A fault that sends the work back keeps its words while its fellows are mended.
  const fellows = sendsBack(kind) ? [] : others.toSorted((one, other) => Number(isWords(one)) - Number(isWords(other)));
  const unnamed = fellows.length - mostNamed;
  const steps = trail.handles.map(({ text, selector }) => text || selector);
  return {
    file: null,
    line: null,
    rule: `${kind}#${digest(`${trail.page} ${what}`)}`,
    headline: [
      `On ${place.filter(Boolean).join(", ")}, ${says}.`,
      ...fellows.slice(0, mostNamed).map((each) => `${capitalised(each.says)}.`),
      unnamed > 0 && `There ${unnamed > 1 ? "are" : "is"} ${count(unnamed, "more change")} like these there.`,
      elsewhere.length > 0 && kind !== "dead-page" && `The same goes for ${count(elsewhere.length, "more page")}.`,
    ]
      .filter(Boolean)
      .join(" "),
    detail: [
      ...lines,
      differences.length > mostListed && `and ${differences.length - mostListed} more`,
      steps.length > 0 && `To see it, open ${trail.page} and use: ${steps.join(", ")}`,
      elsewhere.length > 0 && `Also on: ${elsewhere.join(", ")}`,
    ]
      .filter(Boolean)
      .join("\n"),
    fix: fixes[kind],
    page: trail.page,
    ...(pictures?.after && { picture: pictures.after }),
    ...(pictures?.before && { pictureBefore: pictures.before }),
    ...(!sendsBack(kind) && { standing: "for-owner" }),
  };
}
