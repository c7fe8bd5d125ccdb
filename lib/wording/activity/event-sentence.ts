import type { GoalEvent } from "../../domain/event";
import { capitalised, count, quoted } from "../count";
import { cautionSentence } from "../goals/cautions";
import { budgetSentences, signSentences, waitSentence } from "../goals/stop-words";
import { tierWording } from "../goals/tiers";
import { installingSentence } from "../projects/app-spec";
import { setUpSentences } from "../projects/set-up-words";
import { proposalWording } from "../proposals/proposal-wording";

export type Tone = "neutral" | "working" | "good" | "attention" | "bad";

export type EventSentence = {
  tone: Tone;
  sentence: string;
  /** Text that a model wrote. It must be shown as the builder's words, never as ours. */
  builderSaid?: string;
};

/** A new event without a sentence does not compile. */
export function eventSentence(event: GoalEvent): EventSentence {
  switch (event.type) {
    case "started":
      return say("neutral", `You started the goal, with ${count(event.criteria, "thing")} to prove.`);
    case "copy-made":
      return say("neutral", `We made a copy of your app for the builder to work in.${unseenEdits(event.unsavedFiles)}`);
    case "baseline-taken":
      return say(event.failing + event.failingCommands > 0 ? "attention" : "neutral", baselineSentence(event));
    case "unreadable":
      return say("attention", "We cannot read our record of what happened here.");
    case "promise-off": {
      const why = event.isBroken ? "It is broken already." : "We could not check it.";
      return say("attention", `This work is not held to the promise ${quoted(event.text, 200)}. ${why}`);
    }
    case "installing-service":
      return say("working", installingSentence(event.service));
    case "set-up-tried":
      return say(event.outcome === "accepted" ? "neutral" : "attention", setUpSentences[event.outcome]);
    case "first-page-faulty":
      return say("attention", `${event.problem.cause} We go on, since the goal may be to mend that.`);
    case "checks-written":
      return say("neutral", `The tester wrote ${count(event.count, "check")} from your list.`);
    case "checks-run-before":
      return say("neutral", beforeSentence(event));
    case "planned":
      return say("neutral", `The work is planned in ${count(event.tasks, "step")}.${droppedSteps(event.dropped)}`);
    case "unplanned":
      return say("attention", "The planner gave no plan that we could use. We treat the whole goal as one step.");
    case "caution-raised":
      return say("attention", cautionSentence(event.caution));
    case "tier-raised":
      return say(
        "neutral",
        `Step ${event.task} turned out to be more than was planned. It now counts as ${quoted(tierWording(event.tier).label)}.`,
      );
    case "handed-over":
      return say("neutral", `The quick way did not work for step ${event.task}, so the full builder takes over.`);
    case "changed-directly":
      return say("neutral", `Step ${event.task} needed no builder, so we made the change ourselves. Now we check it.`);
    case "sent-back":
      return say(
        "attention",
        event.byOwner
          ? `You sent try ${event.attempt} back.`
          : `Try ${event.attempt} changed a file that you do not allow. We put the file back.`,
      );
    case "built":
      return {
        ...say("neutral", `The builder made try ${event.attempt}, on step ${event.task}. Now we check it.`),
        builderSaid: event.summary || undefined,
      };
    case "dispute-settled":
      return say(
        "neutral",
        `${event.ours ? "We" : "The builder"} doubted the check for ${quoted(event.criterion)}. A fresh tester ${event.repaired ? "mended it" : "let it stand"}.`,
      );
    case "reviewed":
      return say(
        "neutral",
        `A fresh reviewer read try ${event.attempt}, and found nothing serious.${forTheList(event.lesser)}`,
      );
    case "rejected":
      return say(
        "bad",
        `We sent try ${event.attempt} back${event.repeat ? ", for the same reason" : ""}. ${event.headline}`,
      );
    case "kept":
      return say("good", `Step ${event.task} of ${event.of} passed its checks, and we kept it.`);
    case "budget-spent":
      return say("attention", `We ended try ${event.attempt}, as the builder ${budgetSentences[event.budget]}.`);
    case "unsteady":
      return say("attention", `${signSentences[event.sign]} ${whatWeDid(event)}`);
    case "refining":
      return say(
        "neutral",
        `Step ${event.task} is proving hard. The builder must now find the cause before it changes more.`,
      );
    case "pivoted":
      return {
        ...say("attention", `We set the tries at step ${event.task} aside. It starts afresh, in another way.`),
        builderSaid: event.approach,
      };
    case "checkpoint":
      return say(
        "neutral",
        `After ${event.tries} tries we took stock. ${event.untidy ? "The code is getting tangled, so we added a step to tidy it." : "We found nothing to tidy."}`,
      );
    case "learned":
      return say("neutral", `We noted ${count(event.lessons, "lesson")} for later work.`);
    case "built-ahead":
      return say("neutral", `A second builder worked on step ${event.task} at the same time. We check it in its turn.`);
    case "clashed":
      return say(
        "attention",
        `The work on step ${event.task} did not fit with the steps before it. It is built again on top of them.`,
      );
    case "waiting":
      return say("neutral", waitSentence(event.wait));
    case "recovered":
      return say("neutral", recoveries[event.from]);
    case "limits-changed":
      return say("neutral", "You changed the limits.");
    case "kept-proven":
      return say("neutral", `You chose to keep what is proven, and to leave out ${count(event.left, "thing")}.`);
    case "task-not-needed":
      return say("neutral", `Step ${event.task} was not needed. The steps before it had done the job.`);
    case "final-check-failed":
      return say("bad", `The last check, on a clean copy, found a problem. ${event.headline} The builder will fix it.`);
    case "steps-followed":
      return say(
        "neutral",
        `The work renamed or moved things. A fresh tester brought the steps of ${count(event.promises, "promise")} up to date.`,
      );
    case "proven":
      if (event.criteria === 0)
        return say("good", "We ran every check again on a clean copy. The rest is for you to judge.");
      return say(
        "good",
        `We ran every check again on a clean copy. ${capitalised(count(event.criteria, "thing is", "things are"))} proven.`,
      );
    case "proposed":
      if (event.subject.kind === "choice")
        return { ...say("attention", "The builder asked you to make a choice."), builderSaid: event.subject.question };
      return say("attention", `We asked if we may ${proposalWording(event).request}.`);
    case "approved":
      if (event.subject.kind === "choice") return say("neutral", "You made your choice.");
      return say("neutral", `You said that we may ${proposalWording(event).request}.`);
    case "declined":
      if (event.subject.kind === "choice") return say("neutral", "You said that none of the answers fit.");
      return say("neutral", `You said that we may not ${proposalWording(event).request}.`);
    case "combined":
      return say(
        "neutral",
        "Your app changed in the meantime. We put the work on top of it, and will check it all again.",
      );
    case "accepted":
      return say("good", "The work was added to your app.");
    case "undone":
      if (event.byRollBack) return say("attention", "A release was rolled back, which took this work out of your app.");
      return say("neutral", "You undid this work. It was taken out of your app.");
    case "brought-back":
      if (event.byRollBack) return say("attention", "A release was rolled back, which put this work back in your app.");
      return say("good", "You brought this work back into your app.");
    case "triggered":
      return say("neutral", triggerSentences[event.by]);
    case "sent-for-review":
      return say("neutral", "You sent this work to GitHub for review.");
    case "changes-requested":
      return say(
        "neutral",
        `${event.wasUnread ? "You sent the work back, so the builder can read this" : "You asked for a change"}: ${quoted(event.text)}. Everything must be proven again.`,
      );
    case "changes-taken-back":
      return say("neutral", "You took back your request. The work is as it was when it was proven.");
    case "hint-added":
      return say("neutral", `You gave the builder a hint: ${quoted(event.text)}.`);
    case "resumed":
      return say("neutral", "You told us to carry on.");
    case "stopped":
      return say(event.reason === "owner" ? "neutral" : "bad", event.problem.cause);
    case "blocked":
      return say("bad", event.problem.cause);
    case "discarded":
      return say("neutral", "You threw this work away. Nothing in your app changed.");
  }
}

type EventOf<Type> = Extract<GoalEvent, { type: Type }>;

const recoveries: Record<EventOf<"recovered">["from"], string> = {
  crash: "The work was cut off, so we picked it up from the last saved point.",
  sleep: "This computer went to sleep, so we picked the work up from the last saved point.",
  lock: "Another program had locked our records. We waited for it, and lost nothing.",
};

function whatWeDid({ sign, backTo }: EventOf<"unsteady">): string {
  if (backTo !== null) return `We went back to try ${backTo}, the best so far.`;
  return sign === "starvation" ? "We told it to look at what the app really does." : "We told it to change course.";
}

function say(tone: Tone, sentence: string): EventSentence {
  return { tone, sentence };
}

function unseenEdits(files: number): string {
  return files === 0 ? "" : ` It will not see your unsaved edits in ${count(files, "file")}.`;
}

function forTheList(lesser: number): string {
  return lesser === 0 ? "" : ` We noted ${count(lesser, "small thing")} for the to-do list.`;
}

function droppedSteps(dropped: number): string {
  return dropped === 0 ? "" : ` We left out ${count(dropped, "step")} that you did not ask for.`;
}

const commandTopics = {
  test: "its tests",
  typecheck: "whether its parts fit",
  lint: "its house rules",
  build: "putting it together",
};

function baselineSentence({ passing, failing, failingCommands, which }: EventOf<"baseline-taken">): string {
  const found = [
    passing > 0 && count(passing, "test passes", "tests pass"),
    failing > 0 && count(failing, "test already fails", "tests already fail"),
    failingCommands > 0 && count(failingCommands, "of its own checks already fails", "of its own checks already fail"),
  ].filter((part) => part !== false);
  const topics = new Intl.ListFormat("en-GB").format(which.map((name) => commandTopics[name]));
  const named = topics && ` ${which.length === 1 ? "That check is" : "They are"} about ${topics}.`;
  return `We noted how your app stands today${found.length > 0 ? `: ${found.join(", and ")}` : ""}.${named}`;
}

function beforeSentence({ red, alreadyTrue }: EventOf<"checks-run-before">): string {
  const failing = red > 0 ? ` ${capitalised(count(red, "fails", "fail"))} before any work.` : "";
  const passing =
    alreadyTrue > 0 ? ` ${capitalised(count(alreadyTrue, "passes", "pass"))} already, which proves nothing new.` : "";
  return `We ran the checks on your app as it is.${failing}${passing}`;
}

const triggerSentences = {
  schedule: "The time that you chose has come.",
  webhook: "A call to your webhook set this goal off.",
  problem: "We saw a problem on your live site, and your settings say to start on it.",
};
