import { isSourceOfTruth } from "./paths";
import type { ActionRequest, Trait } from "./policy";

type Step = { applies: (request: ActionRequest) => boolean; reason: string };

const has = (trait: Trait) => (request: ActionRequest) => request.traits?.includes(trait) ?? false;

// Rows that always meet a step (3, 6, 7, 8 and 12) are Reserved in the table already.
const steps: Step[] = [
  { applies: has("architecture-decision"), reason: "It settles how your app is built, and that is your call." },
  { applies: has("business-choice"), reason: "It is a choice about your business, and that is your call." },
  {
    applies: ({ path }) => path !== undefined && isSourceOfTruth(path),
    reason: "It changes a file that says what your app should be, so we ask you.",
  },
  { applies: has("may-lose-work"), reason: "It may lose work that is under way, so we ask you." },
  { applies: has("crosses-tasks"), reason: "It changes more than its own task, so we ask you." },
];

/** Why an action that would be done at once must be asked about. The first match wins; the fifth step is null. */
export function triageReason(request: ActionRequest): string | null {
  return steps.find(({ applies }) => applies(request))?.reason ?? null;
}
