import { z } from "zod";

/** Files that match `from` may not import files that match `mayNotImport`. Both are glob patterns. */
export const layerRuleSchema = z.object({ from: z.string().min(1), mayNotImport: z.string().min(1) });
export type LayerRule = z.infer<typeof layerRuleSchema>;

/** What the gates are told from outside the working copy. Each can only add to what is checked. */
export const gateSettingsSchema = z.object({
  /** Set down by the architect. */
  layers: z.array(layerRuleSchema),
  /** Files or folders of Semgrep rules on this computer, named by the user. */
  semgrepRules: z.array(z.string()),
});
export type GateSettings = z.infer<typeof gateSettingsSchema>;

export const noGateSettings: GateSettings = { layers: [], semgrepRules: [] };
