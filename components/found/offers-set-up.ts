import type { FoundView } from "@/lib/owner/projects/views/found";

/** Which of the notices about the first page offer to have the builder set the app up. */
export function offersSetUp({ look, billing, missing }: FoundView): { problem: boolean; trouble: boolean } {
  const mayOffer = billing !== null && !look.phase;
  const kind = look.firstPage?.trouble?.obstacle.kind;
  return {
    // An install that fails may lack only a setting or the right command.
    problem: mayOffer && !look.firstPage && look.problem?.remedy === "project-settings",
    trouble: mayOffer && !missing && (kind === "no-start" || kind === "tables" || kind === "unknown"),
  };
}
