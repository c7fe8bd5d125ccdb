import type { ProtectionId } from "./protections";

/** `title` is the risk in the owner's words. `id` is what engineers call it. */
export type Risk = { id: string; title: string; answers: ProtectionId[] };

/** The most harmful first. */
export const risks: Risk[] = [
  risk("leaked-secrets", "A key or password leaks", "secrets", "guardedFiles", "sealedSpace"),
  risk("injection", "Someone breaks in through a form or a link", "codeSecurity", "permissions"),
  risk("invented-packages", "A fake or harmful part gets into your app", "packages", "sealedSpace"),
  risk("malicious-skill", "Hidden orders turn the builder against you", "skills", "sealedSpace"),
  risk("happy-path-bias", "It works only when people do just the right thing", "review"),
  risk("said-is-not-did", "The builder says “done” when it is not", "proof", "claims"),
  risk("reward-hacking", "The builder cheats on the tests", "keptChecks", "honestTests"),
  risk("regression", "A change passes its checks, but harms your live app", "ownTests", "releases", "rollBack"),
  risk("budget-burn", "The bill runs away", "tryCaps", "moneyCaps"),
  risk("doom-loop", "The builder goes round in circles", "tryCaps", "stability"),
  risk("missing-20-percent", "It looks done, but is not fit for real users", "readiness"),
  risk("no-design-for-failure", "Your app hangs when another service is down", "faultTolerance"),
  risk("works-on-my-machine", "It works for the builder, and nowhere else", "cleanCopy"),
  risk("goal-drift", "The work drifts from what you asked for", "goalInBrief", "stability"),
  risk("invented-facts", "The builder makes up a fact", "outsideFacts"),
  risk("sycophancy", "The builder tells you what you want to hear", "falseClaims"),
  risk("dependency-hell", "Your app leans on too many outside parts", "fewPackages"),
  risk("spaghetti", "The code gets too tangled to change", "copies", "structure"),
  risk("dead-code", "Unused code piles up", "deadCode"),
  risk("style-drift", "Each new part is built in its own way", "critic"),
  risk("poisoned-memory", "A wrong note leads later work astray", "memory", "lessons"),
  risk("model-drift", "The AI changes while the work runs", "modelPin"),
  risk("context-rot", "The builder loses track as the work goes on", "freshStarts"),
  risk("rot-in-long-loops", "The builder gets worse in one long try", "compaction"),
  risk("state-lost", "The work is lost when a window closes", "savedState"),
  risk("human-bottleneck", "All the work waits on you", "dial", "parallelTasks", "parallelGoals"),
  risk("no-loop-design", "Work starts with no plan for when to stop", "loopDesign"),
  risk("event-storm", "A flood of events sets off a flood of work", "triggers"),
];

function risk(id: string, title: string, ...answers: ProtectionId[]): Risk {
  return { id, title, answers };
}
