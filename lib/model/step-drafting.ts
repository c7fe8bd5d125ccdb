import { z } from "zod";
import { problemSchema } from "./problem";

/** How it went when the steps of a goal were drafted, or tried on the app as it is. */
export const stepDraftingSchema = z.discriminatedUnion("state", [
  z.object({ state: z.literal("running") }),
  z.object({ state: z.literal("finished") }),
  z.object({ state: z.literal("failed"), problem: problemSchema }),
]);
