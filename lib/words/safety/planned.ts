import type { ProtectionId } from "./protections";

/** What Wheelhouse does not have yet. When one is built, take its line out: nothing else needs to change. */
export const notBuiltYet: Partial<Record<ProtectionId, string>> = {
  releases: "We do not yet put your app online, watch it there, or take a bad change back.",
  triggers: "Nothing starts work by itself yet, so there is no such limit.",
};
