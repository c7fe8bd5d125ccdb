import { z } from "zod";
import { refuse } from "../approvals/act";
import { approveShownFiles } from "../approvals/file-approvals";
import { loadPolicy } from "../approvals/load-policy";
import type { Proposal } from "../model/proposal";
import { actions } from "../policy/action-table";
import type { ActionRequest } from "../policy/policy";
import { classifyShell, type ShellPart } from "../policy/shell/classify-shell";
import { readPlainInstall } from "../policy/shell/plain-install";
import { registryHosts } from "../sandbox/registry/registry-hosts";
import { runConfined } from "../sandbox/run-confined";
import type { ProcessResult } from "../sandbox/types";
import { transact } from "../store/database";
import { getProject, updateProject } from "../store/projects";
import { gitList } from "../workspace/git";
import { addByName } from "./add-package";
import { countingFiles, spend } from "./budgets";
import { actionOn, changeThroughDoor, tellBuilder, throughDoor } from "./through-door";
import { type Bench, defineTool, type Tool } from "./tool";

const timeoutSeconds = 180;
const shownAtEachEnd = 4000;
const useAddPackage =
  "Commands cannot reach a package registry. Call add_package with the name of each package that you need, which also installs all that the manifest lists.";

export const runCommand: Tool = defineTool({
  name: "run_command",
  description: `Runs a shell command in the project's top folder. Only hosts that the owner allows can be reached. It is ended, with all that it started, when it exits or after ${timeoutSeconds} seconds.`,
  input: z.object({ command: z.string().min(1).max(20_000) }),
  async run({ command }, bench) {
    const policy = await loadPolicy({ ...bench, copy: bench.isAhead ? bench.enclosure.folder : undefined });
    const whole = classifyShell(command, bench.actor, policy);
    const payload = { command };
    const addsPackage = whole.parts.some(({ request }) => request.actionId === actions.addPackage.id);
    const install = addsPackage && whole.class !== "N" ? readPlainInstall(command) : null;
    if (install) return addByName(bench, install);
    if (whole.class === "N" || addsPackage || (await namesRegistry(whole.parts))) {
      const reason = whole.class === "N" ? whole.trace.join(" ") : useAddPackage;
      const actionId = whole.class === "N" ? whole.actionId : actions.addPackage.id;
      return tellBuilder(bench, await refuse(actionOn(bench, { actionId, payload }), reason));
    }

    // Hosts and files are allowed one by one, and stay allowed. All else is allowed as this one command, once.
    const rest: typeof whole.parts = [];
    for (const part of whole.parts) {
      const { host, path, actionId } = part.request;
      const reserved = part.classification.class === "R";
      let refusal: string | undefined;
      if (host !== undefined)
        refusal = policy.allowedHosts.includes(host) ? undefined : await allowHost(bench, part.request, host);
      else if (reserved && path !== undefined && actionId === actions.editCopy.id) {
        refusal = await changeThroughDoor(bench, { ...part.request, path }, { deleted: false }, async () => undefined);
      } else if (reserved) rest.push(part);
      if (refusal !== undefined) return refusal;
    }
    const subject = { kind: "command" as const, command, effects: [...new Set(rest.map(({ effect }) => effect))] };
    const request = rest[0]?.request ?? { actionId: actions.runCommand.id };
    const reachesOut = whole.parts.some((part) => part.request.host !== undefined);
    const spent = spend(bench, "commands") ?? (reachesOut ? spend(bench, "outside") : undefined);
    if (spent) return spent;
    return throughDoor(
      bench,
      { ...request, payload, asking: { subject, fingerprint: `command:${command}` } },
      (approval) => countingFiles(bench, () => execute(bench, command, approval)),
    );
  },
});

/** The sandbox keeps these closed, so the owner is not asked to open one. */
async function namesRegistry(parts: ShellPart[]): Promise<boolean> {
  const hosts = parts.flatMap(({ request }) => request.host ?? []);
  const closed = hosts.length > 0 ? await registryHosts() : new Set();
  return hosts.some((host) => closed.has(host));
}

/** A host is allowed once for a project. Gives what to tell the builder when it is not. */
function allowHost(bench: Bench, request: ActionRequest, host: string): Promise<string | undefined> {
  const asking = { subject: { kind: "host" as const, host }, fingerprint: `host:${host}` };
  return throughDoor(bench, { ...request, payload: { host }, asking }, () =>
    transact(async () => {
      const allowedHosts = [...new Set([...(await getProject(bench.projectId)).allowedHosts, host])];
      await updateProject(bench.projectId, { allowedHosts });
      bench.enclosure.allowedHosts = allowedHosts;
      return undefined;
    }),
  );
}

async function execute(bench: Bench, command: string, approval: Proposal | null): Promise<string> {
  const deletes = approval?.actionId === actions.deleteData.id;
  const listDeleted = async (): Promise<string[]> =>
    deletes ? gitList(bench.enclosure.folder, ["ls-files", "-z", "--deleted"]) : [];
  const deletedBefore = new Set(await listDeleted());
  const result = await runConfined(bench.enclosure, command, { timeoutMs: timeoutSeconds * 1000 });
  if (approval && deletes) {
    // The owner allowed this deletion, and is not asked about it again when the task is kept.
    const deleted = (await listDeleted()).filter((path) => !deletedBefore.has(path));
    await approveShownFiles(
      approval,
      bench.projectId,
      deleted.map((path) => ({ task: bench.task, path, actionId: approval.actionId })),
    );
  }
  return `${ending(result)}\n${trimmed(result.output)}`.trim();
}

function ending({ ending, exitCode }: ProcessResult): string {
  if (ending === "exited") return `Exit code ${exitCode}.`;
  return ending === "timed-out" ? `Ended after ${timeoutSeconds} seconds.` : "It did not run to its end.";
}

function trimmed(output: string): string {
  if (output.length <= 2 * shownAtEachEnd) return output;
  return `${output.slice(0, shownAtEachEnd)}\n[The middle is left out.]\n${output.slice(-shownAtEachEnd)}`;
}
