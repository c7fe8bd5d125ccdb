import type { Problem } from "../../domain/problem";
import { quoted } from "../../wording/count";
import { type Advisory, type Concern, type InstallScript, type WantedPackage, youngestDays } from "./types";

type About = Pick<WantedPackage, "ecosystem" | "name" | "file" | "line">;
type Words = Pick<Concern, "headline" | "detail" | "fix">;
type Gap = "doubt" | "note";

const mirrorFix = "Set this computer to get its outside parts from a site that gives these facts.";

/** Every sentence about a package. The owner's word for one is “outside part”. */
export const say = {
  noPackage: (about: About, lookalike: string | null): Concern =>
    concern(about, "no-such-package", "refusal", {
      headline: `The outside part ${quoted(about.name)} does not exist. The name may be made up.`,
      detail: `The ${about.ecosystem} registry has no package ${about.name}.${lookalike ? ` Did you mean ${lookalike}?` : ""} Do not guess at names.`,
      fix: doWithout(about),
    }),
  noVersion: (about: WantedPackage, newest: string): Concern =>
    concern(about, "no-such-version", "refusal", {
      headline: `Your app asks for a version of ${quoted(about.name)} that does not exist.`,
      detail: `No release of ${about.name} matches ${about.range}. The newest is ${newest}.`,
      fix: `Use a version of ${quoted(about.name)} that exists.`,
    }),
  takenDown: (about: About): Concern =>
    concern(about, "taken-down", "refusal", {
      headline: `The outside part ${quoted(about.name)} was taken down, or its name is held, to keep people safe.`,
      detail: `${about.name} is a security-holding or quarantined package. A module that is built in needs no package.`,
      fix: doWithout(about),
    }),
  yanked: (about: About, version: string): Concern =>
    concern(about, "yanked", "refusal", {
      headline: `The makers of ${quoted(about.name)} took back the version that your app asks for.`,
      detail: `${about.name} ${version} was yanked. Choose another release.`,
      fix: `Use a newer version of ${quoted(about.name)}.`,
    }),
  malicious: (about: About, version: string, flaws: Advisory[]): Concern =>
    concern(about, "malicious", "refusal", {
      headline: `The outside part ${quoted(about.name)} is known to hold code that does harm.`,
      detail: flawDetail(about, version, flaws),
      fix: doWithout(about),
    }),
  seriousFlaw: (about: About, version: string, flaws: Advisory[]): Concern =>
    concern(about, "known-flaw", "refusal", {
      headline: `The outside part ${quoted(about.name)} has a known flaw that could let someone attack your app.`,
      detail: `${flawDetail(about, version, flaws)} If another package brings it in, update that one or override the version.`,
      fix: `Use a version of ${quoted(about.name)} with no such flaw, or do without it.`,
    }),
  openFlaw: (about: About, version: string, flaws: Advisory[]): Concern =>
    concern(about, "open-flaw", "doubt", {
      headline: `The outside part ${quoted(about.name)} has a known flaw with no fix yet. We cannot tell how bad it is.`,
      detail: flawDetail(about, version, flaws),
      fix: doWithout(about),
    }),
  lesserFlaw: (about: About, version: string, flaws: Advisory[]): Concern =>
    concern(about, "lesser-flaw", "note", {
      headline: `The outside part ${quoted(about.name)} has a small known flaw.`,
      detail: flawDetail(about, version, flaws),
      fix: `Use a newer version of ${quoted(about.name)}.`,
    }),
  young: (about: About, days: number): Concern =>
    concern(about, "young", "doubt", {
      headline: `The outside part ${quoted(about.name)} came out in the last ${youngestDays} days. That is too soon to know if it is safe.`,
      detail: `${about.name} was first published ${days} days ago. Prefer an established package.`,
      fix: doWithout(about),
    }),
  nearMiss: (about: About, real: string): Concern =>
    concern(about, "near-miss", "doubt", {
      headline: `The name ${quoted(about.name)} is very close to the well-known ${quoted(real)}. Thieves use such names to pass off fakes.`,
      detail: `${about.name} is little known. If you meant ${real}, use that.`,
      fix: `Use ${quoted(real)} in place of ${quoted(about.name)}, or do without it.`,
    }),
  oddScript: (about: About, version: string, scripts: InstallScript[]): Concern =>
    concern(about, "install-script", "doubt", {
      headline: scripts.some(({ sign }) => sign)
        ? `The outside part ${quoted(about.name)} runs its own code as it is set up. That code acts the way an attack would.`
        : scripts.some(({ history }) => history === "sudden")
          ? `The outside part ${quoted(about.name)} has just begun to run its own code as it is set up. That can mean that someone broke into it.`
          : `The outside part ${quoted(about.name)} runs its own code as it is set up. Few people use it, and we cannot vouch for that code.`,
      detail: scripts
        .map(
          ({ hook, text, sign }) =>
            `${about.name} ${version} ${hook}: ${quoted(text, 200)}${sign ? `, which ${sign}` : ""}.`,
        )
        .join(" "),
      fix: doWithout(about),
    }),
  fromAddress: (about: About, address: string): Concern =>
    concern(about, "from-address", "doubt", {
      headline: `The outside part ${quoted(about.name)} comes from ${quoted(withoutLogin(address))}, where we cannot check it.`,
      detail: `${about.name} comes from a git address, URL or archive, and was not fetched. Prefer its release in the registry.`,
      fix: `Get ${quoted(about.name)} from the usual place, or do without it.`,
    }),
  onlyElsewhere: (about: About, weight: Gap): Concern =>
    concern(about, "only-elsewhere", weight, {
      headline: `We did not find ${quoted(about.name)} in the usual place. It may come from your app's own source, where we cannot check it.`,
      detail: `${about.name} is not in the user's registry at that version. The project names another registry, which was not asked.`,
      fix: `Make sure that you trust the source of ${quoted(about.name)}.`,
    }),
  ageUnknown: (about: About, weight: Gap): Concern =>
    concern(about, "age-unknown", weight, {
      headline: `We could not learn how old ${quoted(about.name)} is.${weight === "doubt" ? " It is not a part that we know." : ""}`,
      detail: `The registry gives no dates for ${about.name}, as some mirrors do not.`,
      fix: mirrorFix,
    }),
  flawsUnknown: (about: About, weight: Gap): Concern =>
    concern(about, "flaws-unknown", weight, {
      headline: `We could not look up known flaws in ${quoted(about.name)}.${weight === "doubt" ? " It is not a part that we know." : ""}`,
      detail: `The registry refuses or lacks the list of advisories for ${about.name}, as some mirrors do.`,
      fix: mirrorFix,
    }),
  noAnswer: (about: About, detail: string): Concern =>
    concern(about, "no-answer", "unchecked", {
      headline: "We could not check your app's outside parts. The site that they come from gave no clear answer.",
      detail: `${about.name}: ${withoutLogin(detail)}`,
      fix: "Check that this computer is online, then try again.",
    }),
  tooMany: (about: About, weight: "unchecked" | "note"): Concern =>
    concern(about, "too-many", weight, {
      headline: "There are too many outside parts to look at each one in full.",
      detail: `${about.name} was past the limit on look-ups.`,
      fix: "Add fewer outside parts at a time.",
    }),
  scannerAlarm: (about: About, detail: string): Concern =>
    concern(about, "scanner-alarm", "doubt", {
      headline: `GuardDog read the outside part ${quoted(about.name)}. It found code that acts the way an attack would.`,
      detail,
      fix: doWithout(about),
    }),
  scannerGap: (about: About, weight: "unchecked" | "note", { cause, next, details = "" }: Problem): Concern =>
    concern(about, "scanner-gap", weight, { headline: cause, detail: details, fix: next }),
  otherRegistry: (about: About): Concern =>
    concern(about, "other-registry", "doubt", {
      headline: `Your app is set to get outside parts from ${quoted(about.name)}. That is not your usual source, and it could hand out fakes.`,
      detail: `${about.file} names the registry, index or proxy ${about.name}, which is not in the user's own settings.`,
      fix: "Get all outside parts from the usual place.",
    }),
  ownScript: (about: About, fetching: string): Concern =>
    concern(about, "own-install-script", "doubt", {
      headline: `When your app is set up, it fetches more code that we cannot check. The step is ${quoted(withoutLogin(fetching), 300)}.`,
      detail: `${about.name} in ${about.file} runs on every install, and installs or downloads something. Declare it as a dependency instead.`,
      fix: "Take out the set-up step that fetches code. List what it needs as an outside part.",
    }),
  swapped: (about: About, real: string): Concern =>
    concern(about, "swapped", "refusal", {
      headline: `Your app lists the outside part ${quoted(about.name)}, but would fetch some other part in its place.`,
      detail: `In ${about.file}, ${about.name} resolves to ${real}. Do not edit a lockfile by hand.`,
      fix: `Make the list fetch the real ${quoted(about.name)}.`,
    }),
};

function concern(
  { ecosystem, name, file, line }: About,
  kind: string,
  weight: Concern["weight"],
  words: Words,
): Concern {
  return { ecosystem, name, file, line, kind, weight, ...words };
}

function doWithout({ name }: About): string {
  return `Use a well-known part in place of ${quoted(name)}, or do without it.`;
}

function flawDetail({ name }: About, version: string, flaws: Advisory[]): string {
  const listed = flaws
    .slice(0, 5)
    .map(({ id, title, fixedIn }) => `${id} ${quoted(title)}${fixedIn ? `, fixed in ${fixedIn}` : ""}`);
  return `${name} ${version}: ${listed.join("; ")}.`;
}

function withoutLogin(text: string): string {
  return text.replace(/\/\/[^/\s@]{1,500}@/g, "//");
}
