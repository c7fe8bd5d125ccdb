import type { HeldBack } from "../../domain/live/held-back";
import type { Problem } from "../../domain/problem";
import { count, quoted } from "../count";
import { listed } from "../projects/app-spec";

/** Each follows the file's name. */
const whyHeld: Record<HeldBack["why"], string> = {
  key: "holds a key or password",
  settings: "is for keys or private settings",
  people: "looks like a list of people or their orders",
  data: "holds stored data",
  papers: "looks like private papers, and no page shows it",
  upload: "holds uploads that no page shows",
  unread: "is too large for us to look into",
  unused: "is not used by any page",
  link: "only points to another file",
  unsaved: "is not saved in your app’s history, so a push cannot carry it",
  theirs: "is there already, and we did not put it there",
};

export function heldSentence({ path, why }: Pick<HeldBack, "path" | "why">): string {
  return `${quoted(path)} ${whyHeld[why]}.`;
}

/** The first few names, and how many more there are. */
export function someFiles(paths: string[], most = 5): string {
  // "One more file" is no shorter than its name.
  const shown = paths.length > most + 1 ? paths.slice(0, most) : paths;
  const more = paths.length > shown.length ? [count(paths.length - shown.length, "more file")] : [];
  return listed([...shown.map((path) => quoted(path)), ...more]);
}

export function neededProblem(files: HeldBack[]): Problem {
  const found = new Set(files.map(({ why }) => (why === "people" ? "a list of people" : "a key or password")));
  return {
    cause: `Your site needs ${someFiles(files.map(({ path }) => path))}, where we found what looks like ${listed([...found])}.`,
    next: "Set a goal to take it out, then publish again.",
  };
}

export function unsendableProblem(files: HeldBack[]): Problem {
  return {
    cause: `A push sends all of your app’s history. That holds private files: ${someFiles(files.map(({ path }) => path))}.`,
    next: "Deleting them now does not take them out of it. If they are private, choose a host that gets no history.",
  };
}
