import { groupBy } from "../../analysis/group-by";
import { singular } from "../../checkout/permissions/fill/links";
import type { Unasked } from "../../checkout/permissions/types";
import type { Finding } from "../../domain/gates/verdict";
import { quoted } from "../../wording/count";
import { listed } from "./findings";
import type { Blind } from "./gather";
import { gapRule } from "./rules";

const mostNamed = 3;
const askAnExpert = "Have someone who knows the app check who can read this.";

const words: Record<Unasked["reason"], { says: (names: string) => string; fix: string; leavesOpen?: string[] }> = {
  unfilled: { says: (names) => `We could not put test data in ${names}.`, fix: askAnExpert },
  "rules-unknown": {
    says: (names) => `Your app’s files do not say who may read ${names}.`,
    fix: "Look at the rules of these tables in your Supabase dashboard.",
  },
  error: {
    says: (names) => `We got only an error when we asked for ${names}.`,
    fix: "If these need a key, add a test key in the project’s settings. If not, ask the builder to mend them.",
  },
  "no-answer": { says: (names) => `We got no answer in time from ${names}.`, fix: "Check again.", leavesOpen: ["all"] },
  "no-second-user": {
    says: () => "We could not sign in as a second user, so we asked only as a stranger.",
    fix: askAnExpert,
    leavesOpen: ["any-user"],
  },
  "data-elsewhere": {
    says: () =>
      "Your app keeps its data where we cannot add test rows. We asked only for what it came with or let us enter.",
    fix: askAnExpert,
    leavesOpen: [],
  },
};

export function gapsOf(unasked: Unasked[], blind: Blind[]): Finding[] {
  const gap = { file: null, line: null };
  const gaps = [...groupBy(unasked, ({ reason }) => reason).values()].flatMap((same): Finding[] => {
    if (!same[0]) return [];
    const names = [...new Set(same.map(({ name }) => name))];
    const {
      says,
      fix,
      leavesOpen = names.flatMap((name) => name.split("/").filter(Boolean).map(singular)),
    } = words[same[0].reason];
    const more = names.length > mostNamed ? [`${names.length - mostNamed} more`] : [];
    const headline = says(listed([...names.slice(0, mostNamed).map((name) => quoted(name)), ...more]));
    const detail = [...new Set(same.map(({ name, why }) => (name ? `${name}: ${why}` : why)))].join("\n");
    return [{ ...gap, rule: gapRule(leavesOpen), headline, detail, fix }];
  });
  if (blind.length === 0) return gaps;
  const headline = `Your app also uses ${listed([...new Set(blind.map(({ what }) => what))])}, which we cannot ask as a stranger.`;
  const detail = blind.map(({ what, file }) => `${what}: ${file}`).join("\n");
  return [...gaps, { ...gap, rule: gapRule([]), headline, detail, fix: askAnExpert }];
}
