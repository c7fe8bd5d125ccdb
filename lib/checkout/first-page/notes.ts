import type { FirstSight } from "../../browser/pages/look-at-first-page";
import type { AppSpec } from "../../domain/projects/app-spec";
import { listed } from "../../wording/projects/app-spec";
import { standInNote } from "../services/service-words";

const looks: Record<string, string> = { stylesheet: "styles", font: "fonts", image: "pictures", script: "scripts" };

export function standInNotes({ services }: AppSpec): string[] {
  return services.map(standInNote);
}

/** A page without its styles is not the page that visitors see, and nor is a picture of it. */
export function lackingNotes({ lacking }: FirstSight): string[] {
  const forLooks = lacking.filter(({ type }) => type in looks);
  const what = listed([...new Set(forLooks.map(({ type }) => looks[type] ?? type))]);
  const hostsOf = (some: typeof lacking): string => listed([...new Set(some.map(({ host }) => host))].slice(0, 5));
  const forData = lacking.filter(({ type }) => /fetch|xhr|eventsource/.test(type));
  return [
    forLooks.length > 0 &&
      `We could not get ${what} from ${hostsOf(forLooks)}. Your pages were checked and pictured without them.`,
    forData.length > 0 && `Your first page calls ${hostsOf(forData)}, which our copy did not reach.`,
  ].filter((note) => note !== false);
}
