import path from "node:path";
import { excerpt } from "../checkout/commands/output/excerpt";
import { limits } from "../domain/goals/limits";
import type { HeldBack } from "../domain/live/held-back";
import type { CommandEnd } from "../domain/live/release";
import { redact } from "../domain/secrets/redact";
import { runOnce } from "../sandbox/run-once";
import { publishSecrets } from "../store/home/secrets";
import type { ReleaseContext } from "./context";
import { hostOf, isSamePlace } from "./hosts";
import type { HostOrder } from "./hosts/host";
import { releaseCopy, releaseFolder, siteFolder } from "./release-folder";

/** What git, ssh and npx need to act as the owner. No key of any other program is passed on. */
const inherited =
  /^(PATH|HOME|USER|LOGNAME|TMPDIR|LANG|LC_\w+|XDG_\w+|SSH_AUTH_SOCK|GIT_SSH_COMMAND|DBUS_SESSION_BUS_ADDRESS|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|npm_config_registry)$/i;
const shortestSecret = 6;

/** Hands what was prepared to the host. `run` names this one time, for which a command can never run twice. */
export async function publish(context: ReleaseContext, run: string, commit: string): Promise<CommandEnd> {
  const order = hostOrder(context, commit);
  return hostOf(context.release.plan).send(order, (command, cwd) => runCommand(context, order, { run, command, cwd }));
}

/** The owner's leave holds only for the place that it was given for. */
export function allowedFor({ release, project: { live } }: ReleaseContext): HeldBack[] {
  return live.publishing && isSamePlace(live.publishing, release.plan) ? live.publishing.allowed : [];
}

export function hostOrder(context: ReleaseContext, commit: string): HostOrder {
  const { id, projectId, plan } = context.release;
  return {
    projectId,
    commit,
    answers: plan.answers,
    command: plan.command,
    site: siteFolder(id),
    checkout: releaseCopy(id).folder,
    allowed: allowedFor(context),
    environment: commandEnvironment(context),
  };
}

function commandEnvironment({ ownEnvironment }: ReleaseContext): NodeJS.Dict<string> {
  const usual = Object.fromEntries(Object.entries(process.env).filter(([name]) => inherited.test(name)));
  const PATH = [process.env.PATH, path.dirname(process.execPath)].join(path.delimiter);
  return { ...(ownEnvironment ?? usual), PATH, CI: "1", GIT_TERMINAL_PROMPT: "0" };
}

async function runCommand(
  { release, signal, ownEnvironment, timeoutMs }: ReleaseContext,
  { commit, site, environment }: HostOrder,
  { run, command, cwd }: { run: string; command: string; cwd: string },
): Promise<CommandEnd> {
  const secrets = publishSecrets.read(release.projectId) ?? {};
  const ours = { WHEELHOUSE_VERSION: commit, ...(hostOf(release.plan).takes === "pages" && { WHEELHOUSE_SITE: site }) };
  const { ending, output } = await runOnce(
    {
      record: path.join(releaseFolder(release.id), run),
      command,
      cwd,
      env: { ...environment, ...ours, ...secrets },
      timeoutMs: timeoutMs ?? limits.publishMinutes * 60_000,
    },
    signal,
  );
  const ownSecrets = Object.entries(ownEnvironment ?? {}).filter(([name]) => /TOKEN|SECRET|KEY|PASS/i.test(name));
  const hidden = [...Object.entries(secrets), ...ownSecrets]
    .flatMap(([, value = ""]) => (value.length >= shortestSecret ? value : []))
    .sort((one, other) => other.length - one.length)
    .reduce((text, secret) => text.replaceAll(secret, "[redacted]"), output);
  return { ending, output: redact(excerpt(hidden)) };
}
