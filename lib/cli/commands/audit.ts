import { parseArgs } from "node:util";
import { verifyAuditLog } from "../../owner/activity/verify-audit";
import { exitCodes, print, printJson, refuse } from "../output";

/** `wheelhouse audit verify`: whether the audit log is as it was written. */
export async function audit(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: { type: "boolean" } } });
  const [action, ...extra] = positionals;
  const unexpected = action === "verify" ? extra[0] : action;
  if (action === undefined || unexpected !== undefined) {
    const cause =
      action === undefined ? "Say what to do with the log." : `This command did not expect "${unexpected}".`;
    return refuse({ cause, next: "Run wheelhouse audit verify." }, values.json ?? false);
  }

  const { tone: _, ...result } = await verifyAuditLog();
  if (values.json) printJson(result);
  else {
    print(result.sentence);
    if (result.missingTriggers.length > 0) print(`Missing triggers: ${result.missingTriggers.join(", ")}`);
    if (result.lastHash) print(`Hash of entry ${result.soundRows}: ${result.lastHash}`);
  }
  return result.whole ? exitCodes.good : exitCodes.notGood;
}
