import { actionClasses, actions, findRule } from "../../domain/actions/action-table";
import type { Actor } from "../../domain/audit";
import { classify } from "../classify";
import type { ActionRequest, Classification, Policy } from "../policy";
import { runs } from "./effects";
import { readScript } from "./read-script";
import type { Effect } from "./types";

export type ShellPart = { request: ActionRequest; classification: Classification; effect: string };
export type ShellClassification = Classification & { unclear: boolean; parts: ShellPart[] };

/**
 * Parses a command and classifies each thing that it would do; the strictest decides. Nothing is run.
 * This gives the owner a sentence. The boundary is the sandbox: a script that the command starts is not looked into.
 */
export function classifyShell(command: string, actor: Actor, policy: Policy): ShellClassification {
  const found = readScript(command, { folder: ".", scratchNames: new Set(), places: policy.places, depth: 0 });
  const effects = distinct(found.length > 0 ? found : [runs(":")]);
  const parts = effects.map(({ effect, unclear, ...asked }): ShellPart => {
    const request = { ...asked, actor };
    const classification: Classification = unclear
      ? { class: "N", actionId: request.actionId, trace: [`${unclear} Write the command plainly, then try again.`] }
      : classify(request, policy);
    return { request, classification, effect };
  });
  const deciding = parts.reduce((strictest, part) => (weight(part) > weight(strictest) ? part : strictest));
  return {
    ...deciding.classification,
    trace: [deciding.effect, ...deciding.classification.trace],
    // Rewriting it would not help when another part is refused outright.
    unclear: effects[parts.indexOf(deciding)]?.unclear !== undefined,
    parts,
  };
}

/** Among parts of one class, a locked row says the most and "it runs a command" the least. */
function weight({ request, classification: { class: actionClass, actionId } }: ShellPart): number {
  const isPlain = actionId === actions.runCommand.id && !request.traits;
  return actionClasses.indexOf(actionClass) * 3 + (findRule(actionId)?.locked ? 2 : isPlain ? 0 : 1);
}

function distinct(effects: Effect[]): Effect[] {
  return [...new Map(effects.map((effect) => [JSON.stringify(effect), effect])).values()];
}
