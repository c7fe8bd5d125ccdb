import { setTimeout } from "node:timers/promises";
import { ok } from "../../domain/problem";
import type { Builder } from "../builder";
import { practiceScript } from "./script";

/** Slow enough for a newcomer to watch the loop go round. */
const pauseMs = 700;

/** Replays a script in place of a model. Its calls go through the same tools and gates as any builder's. */
export const practiceBuilder: Builder = async ({ role, brief, toolbox }) => {
  for (const [name, input] of practiceScript(role, brief)) {
    await setTimeout(pauseMs);
    await toolbox.call(name, input);
  }
  return ok();
};
