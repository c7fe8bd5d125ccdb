import type { ActionRule } from "../../domain/actions/action-table";
import { ruleSentence, rulingOn } from "../in-force/ruling";
import { hasScanner, type SafetyFacts, type Shortfall } from "./facts";

export type Test = (facts: SafetyFacts) => Shortfall | false;

export const needsSandbox: Test = ({ sandbox }) =>
  sandbox !== true && {
    sentence:
      sandbox === null
        ? "We have not yet seen if this computer has a sealed space."
        : "This computer has no sealed space, so code that runs can reach your own files.",
    lost: true,
    remedy: "computer",
  };

export const needsBuilder: Test = ({ builder }) =>
  !builder && { sentence: "No builder is connected, so there is no reviewer.", lost: true, remedy: "builder" };

export const needsTests: Test = ({ project }) =>
  project?.commands.test === null && {
    sentence: "We found no tests in your app, so nothing shows when an old part breaks.",
    lost: true,
    remedy: "new-goal",
  };

/** A check that the tester writes is kept from the builder whether or not the app has tests. */
export const readsTestRuns: Test = ({ project }) =>
  project?.commands.test === null && {
    sentence: "We found no tests to run, so we cannot count how many ran.",
    lost: false,
    remedy: "commands",
  };

export const needsGuardedFiles: Test = ({ project }) =>
  project?.usualFilesGuarded === false && {
    sentence: "You have taken some of the usual files off the guarded list.",
    lost: false,
    remedy: "guarded-files",
  };

export const needsPublishing: Test = ({ project }) =>
  project?.publishes === false && {
    sentence: "You do not publish with Wheelhouse, so we do not watch your live site after a change.",
    lost: true,
    remedy: "publishing",
  };

export const findsSemgrep: Test = (facts) =>
  facts.project?.hasSemgrepRules === true &&
  !hasScanner(facts, "semgrep") && {
    sentence: "You named rules for Semgrep, but it is not on this computer. We keep no work until that is put right.",
    lost: false,
    remedy: "semgrep",
  };

/** For what runs as this action. `instead` is what the engine does when the action is refused. */
export function needsRule(rule: ActionRule, instead: string): Test {
  return ({ policy }) =>
    rulingOn(rule, policy) === "N" && {
      sentence: `${ruleSentence(rule, policy)} ${instead}`,
      lost: true,
      remedy: "rules",
    };
}

/** For what does not happen by itself unless the rule is “Just do it”. */
export function needsFreeHand(rule: ActionRule, instead: { R: string; N: string }): Test {
  return ({ policy }) => {
    const ruling = rulingOn(rule, policy);
    return (
      ruling !== "A" && { sentence: `${ruleSentence(rule, policy)} ${instead[ruling]}`, lost: true, remedy: "rules" }
    );
  };
}

/** `helped`: something that reads other languages too is at work. */
export function readsCode(helped: (facts: SafetyFacts) => boolean = () => false): Test {
  return (facts) => {
    const readable = facts.project?.readable ?? "all";
    if (readable === "all") return false;
    return readable === "some"
      ? { sentence: "Some of your app is in a language that our own checks cannot read.", lost: false }
      : { sentence: "We did not find an app here in a language that our own checks can read.", lost: !helped(facts) };
  };
}

/** For a protection that can never be whole. */
export function always(sentence: string): Test {
  return () => ({ sentence, lost: false });
}
