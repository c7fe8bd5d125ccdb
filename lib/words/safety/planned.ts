import type { ProtectionId } from "./protections";

/** What Wheelhouse does not have yet. When one is built, take its line out: nothing else needs to change. */
export const notBuiltYet: Partial<Record<ProtectionId, string>> = {
  moneyCaps: "There is no limit in money yet. You can set one with the company that bills you.",
  stability: "We do not yet notice work that drifts, or that swings back and forth.",
  compaction: "We do not yet shorten one try that runs very long.",
  lessons: "No lessons are kept from one goal to the next yet.",
  parallelTasks: "Steps do not yet run side by side, so a question holds up its goal.",
  releases: "We do not yet put your app online, watch it there, or take a bad change back.",
  triggers: "Nothing starts work by itself yet, so there is no such limit.",
};
