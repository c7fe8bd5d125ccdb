import path from "node:path";
import { excerpt } from "../checkout/commands/output/excerpt";
import { limits } from "../domain/goals/limits";
import type { HeldBack } from "../domain/live/held-back";
import type { CommandEnd } from "../domain/live/release";
import { redact } from "../domain/secrets/redact";
import { runOnce } from "../sandbox/run-once";
import { publishSecrets } from "../store/home/secrets";
import { hosts, isSamePlace } from "./hosts";
import { halfChanged } from "./hosts/folder/change-served-folder";
import { type FolderOrder, publishToFolder } from "./hosts/folder/publish-to-folder";
import { releaseCopy, releaseFolder, siteFolder } from "./release-folder";
import type { ReleaseContext } from "./step";

/** What git, ssh and npx need to act as the owner. No key of any other program is passed on. */
const inherited =
  /^(PATH|HOME|USER|LOGNAME|TMPDIR|LANG|LC_\w+|XDG_\w+|SSH_AUTH_SOCK|GIT_SSH_COMMAND|DBUS_SESSION_BUS_ADDRESS|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|npm_config_registry)$/i;
const shortestSecret = 6;

/** Hands what was prepared to the host. `run` names this one time, for which a command can never run twice. */
export async function publish(context: ReleaseContext, run: string, commit: string): Promise<CommandEnd> {
  if (context.release.plan.host !== "folder") return runCommand(context, run, commit);
  const copied = await publishToFolder(folderOrder(context));
  if (copied.ok) return { ending: "done", output: "" };
  const { problem } = copied;
  return { ending: "failed", output: problem.details ?? "", problem, sentNothing: problem.cause !== halfChanged };
}

/** The owner's leave holds only for the place that it was given for. */
export function allowedFor({ release, project: { live } }: ReleaseContext): HeldBack[] {
  return live.publishing && isSamePlace(live.publishing, release.plan) ? live.publishing.allowed : [];
}

export function folderOrder(context: ReleaseContext): FolderOrder {
  const { id, projectId, plan } = context.release;
  return { projectId, site: siteFolder(id), to: plan.answers.to ?? "", allowed: allowedFor(context) };
}

export function commandEnvironment({ ownEnvironment }: ReleaseContext): NodeJS.Dict<string> {
  const usual = Object.fromEntries(Object.entries(process.env).filter(([name]) => inherited.test(name)));
  const PATH = [process.env.PATH, path.dirname(process.execPath)].join(path.delimiter);
  return { ...(ownEnvironment ?? usual), PATH, CI: "1", GIT_TERMINAL_PROMPT: "0" };
}

async function runCommand(context: ReleaseContext, run: string, commit: string): Promise<CommandEnd> {
  const { release, signal, ownEnvironment, timeoutMs } = context;
  const { id, plan } = release;
  const { takes, commandDetails } = hosts[plan.host];
  const secrets = publishSecrets.read(release.projectId) ?? {};
  const ours = { WHEELHOUSE_VERSION: commit, ...(takes === "pages" && { WHEELHOUSE_SITE: siteFolder(id) }) };
  const { ending, output } = await runOnce(
    {
      record: path.join(releaseFolder(id), run),
      command: takes === "checkout" ? plan.command : commandDetails(plan.answers),
      cwd: takes === "source" ? siteFolder(id) : releaseCopy(id).folder,
      env: { ...commandEnvironment(context), ...ours, ...secrets },
      timeoutMs: timeoutMs ?? limits.publishMinutes * 60_000,
    },
    signal,
  );
  const ownSecrets = Object.entries(ownEnvironment ?? {}).filter(([name]) => /TOKEN|SECRET|KEY|PASS/i.test(name));
  const hidden = [...Object.entries(secrets), ...ownSecrets]
    .flatMap(([, value = ""]) => (value.length >= shortestSecret ? value : []))
    .sort((one, other) => other.length - one.length)
    .reduce((text, secret) => text.replaceAll(secret, "[redacted]"), output);
  // A branch moves whole or not at all.
  return {
    ending,
    output: redact(excerpt(hidden)),
    ...(takes === "history" && ending === "failed" && { sentNothing: true }),
  };
}
