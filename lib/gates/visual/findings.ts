import type { Finding } from "../../domain/gates/verdict";
import { digest } from "../commands/digest";
import type { Group } from "./group-flaws";
import { wordsFor } from "./wording";

const mostListed = 8;

/** How many more there are goes in `detail`, so that the headline stays the same while they are mended. */
export function findingOf({ key, first, flaws, minor, inherited, picture, note }: Group): Finding {
  const places = new Map<string, string[]>();
  for (const { page, thing, detail, screen } of flaws) {
    const place = `${page}${thing ? ` ${thing.selector}` : ""}: ${detail}`;
    places.set(place, [...new Set([...(places.get(place) ?? []), screen])]);
  }
  const lines = [...places].map(([place, screens]) => `${place} [${screens.join(", ")}]`);
  const own = flaws.filter(({ page, thing }) => page === first.page && thing?.selector === first.thing?.selector);
  const isEverywhere = own.some(({ screen, measured }) => screen !== first.screen && measured === first.measured);
  const detail = [
    ...lines.slice(0, mostListed),
    lines.length > mostListed && `and ${lines.length - mostListed} more like these`,
    inherited && "The same style had this fault before the change, so it does not block.",
    first.inDoubt && "It may come only from an outside host or a sign-in that was refused, so it does not block.",
    note,
  ];
  return {
    file: null,
    line: null,
    rule: `${first.kind === "access" ? first.cause : first.kind}#${digest(key)}`,
    ...wordsFor(first, isEverywhere ? null : first.screen),
    detail: detail.filter(Boolean).join("\n"),
    ...(picture && { picture }),
    ...(minor && { standing: "minor" }),
  };
}
