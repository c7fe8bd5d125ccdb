import { z } from "zod";
import { actions } from "../../domain/actions/action-table";
import { refuse } from "../../policy/approvals/act";
import { addAllowedHost } from "../../policy/approvals/allow-host";
import { loadPolicy } from "../../policy/approvals/load-policy";
import type { ActionRequest } from "../../policy/policy";
import { classifyShell, type ShellPart } from "../../policy/shell/classify-shell";
import { readPlainInstall } from "../../policy/shell/plain-install";
import { addByName } from "./add-package";
import { countingFiles, spend } from "./budgets";
import { executeCommand, timeoutSeconds } from "./execute-command";
import { actionOn, changeIfAllowed, ifAllowed, tellBuilder } from "./if-allowed";
import { notingLeftOut } from "./left-out";
import { defineTool, type Tool, type ToolContext } from "./tool";

const useAddPackage =
  "Commands cannot reach a package registry. Call add_package with the name of each package that you need, which also installs all that the manifest lists.";

export const runCommand: Tool = defineTool({
  name: "run_command",
  description: `Runs a shell command in the project's top folder. Only hosts that the owner allows can be reached. It is ended, with all that it started, when it exits or after ${timeoutSeconds} seconds.`,
  input: z.object({ command: z.string().min(1).max(20_000) }),
  async run({ command }, context) {
    const policy = await loadPolicy({ ...context, copy: context.isAhead ? context.checkout.folder : undefined });
    const whole = classifyShell(command, context.actor, policy);
    const payload = { command };
    const addsPackage = whole.parts.some(({ request }) => request.actionId === actions.addPackage.id);
    const turnDown = async (actionId: number, reason: string): Promise<string> =>
      tellBuilder(context, await refuse(actionOn(context, { actionId, payload }), reason));

    if (whole.class === "N") return turnDown(whole.actionId, whole.trace.join(" "));
    const install = addsPackage ? readPlainInstall(command) : null;
    if (install) return addByName(context, install);
    if (addsPackage || (await namesRegistry(context, whole.parts)))
      return turnDown(actions.addPackage.id, useAddPackage);

    // Hosts and files are allowed one by one, and stay allowed. All else is allowed as this one command, once.
    const rest: ShellPart[] = [];
    for (const part of whole.parts) {
      const { host, path, actionId } = part.request;
      const reserved = part.classification.class === "R";
      let refusal: string | undefined;
      if (host !== undefined)
        refusal = policy.allowedHosts.includes(host) ? undefined : await allowHost(context, part.request, host);
      else if (reserved && path !== undefined && actionId === actions.editCopy.id) {
        refusal = await changeIfAllowed(context, { ...part.request, path }, { deleted: false }, async () => undefined);
      } else if (reserved) rest.push(part);
      if (refusal !== undefined) return refusal;
    }
    const subject = { kind: "command" as const, command, effects: [...new Set(rest.map(({ effect }) => effect))] };
    const request = rest[0]?.request ?? { actionId: actions.runCommand.id };
    const reachesOut = whole.parts.some((part) => part.request.host !== undefined);
    const spent = spend(context, "commands") ?? (reachesOut ? spend(context, "outside") : undefined);
    if (spent) return spent;
    return ifAllowed(
      context,
      { ...request, payload, asking: { subject, fingerprint: `command:${command}` } },
      (approval) =>
        notingLeftOut(context, () => countingFiles(context, () => executeCommand(context, command, approval))),
    );
  },
});

/** The sandbox keeps these closed, so the owner is not asked to open one. */
async function namesRegistry({ checkout }: ToolContext, parts: ShellPart[]): Promise<boolean> {
  const hosts = parts.flatMap(({ request }) => request.host ?? []);
  const closed = hosts.length > 0 ? await checkout.registryHosts() : [];
  return hosts.some((host) => closed.includes(host));
}

/** A host is allowed once for a project. Gives what to tell the builder when it is not. */
function allowHost(context: ToolContext, request: ActionRequest, host: string): Promise<string | undefined> {
  const asking = { subject: { kind: "host" as const, host }, fingerprint: `host:${host}` };
  return ifAllowed(context, { ...request, payload: { host }, asking }, async () => {
    await context.checkout.allowHosts(await addAllowedHost(context.projectId, host));
    return undefined;
  });
}
