import path from "node:path";
import { excerpt } from "../../checkout/commands/excerpt";
import { openCheckout } from "../../checkout/open-checkout";
import { orderFor } from "../../checkout/order-for";
import { limits } from "../../model/limits";
import { fail, ok, type Result } from "../../model/problem";
import type { CommandEnd } from "../../model/release";
import { probeSandbox } from "../../sandbox/probe-sandbox";
import { runOnce } from "../../sandbox/run-once";
import { inHome, inPackage } from "../../store/paths";
import { publishSecrets } from "../../store/secrets";
import { redact } from "../../words/redact";
import { type WorkingCopy, workingCopyAt } from "../../workspace/working-copy";
import { hosts } from "./hosts";
import type { ReleaseContext } from "./step";

/** What git, ssh and npx need to act as the owner. No key of any other program is passed on. */
const inherited =
  /^(PATH|HOME|USER|LOGNAME|TMPDIR|LANG|LC_\w+|XDG_\w+|SSH_AUTH_SOCK|GIT_SSH_COMMAND|DBUS_SESSION_BUS_ADDRESS|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|npm_config_registry)$/i;
const shortestSecret = 6;

export function releaseFolder(releaseId: string): string {
  return inHome("releases", releaseId);
}

export function releaseCopy(releaseId: string): WorkingCopy {
  return workingCopyAt(path.join(releaseFolder(releaseId), "checkout"));
}

/** A clean checkout, with none of the owner's unsaved or private files. Its own code runs in the sandbox, with no secrets. */
export async function prepareCheckout({ release, project, signal }: ReleaseContext, commit: string): Promise<Result> {
  const { prepare } = hosts[release.plan.host];
  const confined = prepare === "nothing" || (await probeSandbox()).present;
  const order = { ...orderFor(project, releaseCopy(release.id).root, confined), isForRelease: true };
  const checkout = openCheckout(order, { signal });
  await checkout.create({ kind: "linked", commit });
  if (prepare === "nothing") return ok();
  const installed = await checkout.install();
  if (!installed.ok || prepare === "install") return installed;
  const failed = (await checkout.runCommands(["build"])).find(({ result }) => result.outcome !== "passed");
  if (!failed) return ok();
  return fail("We could not put your app together.", "Ask the builder to fix it, then publish again.", {
    details: `$ ${failed.result.command}\n${failed.result.excerpt}`,
  });
}

/** Runs the publish command in the prepared checkout. `run` names this one time, which can never happen twice. */
export async function publish(
  { release, signal, ownEnvironment, timeoutMs }: ReleaseContext,
  run: string,
): Promise<CommandEnd> {
  const secrets = publishSecrets.read(release.projectId) ?? {};
  const usual = Object.fromEntries(Object.entries(process.env).filter(([name]) => inherited.test(name)));
  const env = {
    ...(ownEnvironment ?? usual),
    PATH: [process.env.PATH, path.dirname(process.execPath)].join(path.delimiter),
    CI: "1",
    GIT_TERMINAL_PROMPT: "0",
    WHEELHOUSE_COPY: inPackage("lib/sandbox/scripts/copy-site.mjs"),
    ...secrets,
  };
  const { ending, output } = await runOnce(
    {
      record: path.join(releaseFolder(release.id), run),
      command: release.plan.command,
      cwd: releaseCopy(release.id).folder,
      env,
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
