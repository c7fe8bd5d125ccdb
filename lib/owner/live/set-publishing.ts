import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { redact } from "../../domain/secrets/redact";
import { cannotRun, hostOf, isSamePlace } from "../../release/hosts";
import type { HostField } from "../../release/hosts/host";
import { appNeeds } from "../../release/online/app-needs";
import { publishSecrets } from "../../store/home/secrets";
import { updateLookout } from "../../store/live/lookouts";
import { latestRelease } from "../../store/live/releases";
import { findProject } from "../../store/projects/projects";
import { quoted } from "../../wording/count";
import { readVariables } from "../../wording/typed/test-settings";
import { tooLong } from "../../wording/typed/too-long";
import { readWebAddress } from "../../wording/typed/web-address";
import { checkCommand } from "../goals/draft/check-text";
import { changeSettings } from "../projects/change-project-settings";
import { projectNotFound } from "../projects/new/create-project";

/** `boxes` go by the names of the host's fields. `secrets` are NAME=value lines, for the owner's own command. */
export type TypedPublishing = { host: string; url: string; boxes: Record<string, string>; secrets: string };

/** The page is never sent a secret, so an empty box means the one that is saved. */
export async function setPublishing(projectId: string, { host, boxes, ...typed }: TypedPublishing): Promise<Result> {
  const project = await findProject({ id: projectId });
  if (!project) return projectNotFound;
  const url = readWebAddress(typed.url);
  if (!url.ok)
    return typed.url.trim() ? url : fail("The address of your live site is empty.", "Type where visitors find it.");
  const lines = readVariables(typed.secrets);
  if (!lines.ok) return lines;
  const chosen = hostOf({ host });
  const unfit = cannotRun(chosen, (await appNeeds(project.folder)).need);
  if (unfit) return unfit;
  const isSameHost = project.live.publishing?.host === host;
  // Another host replaces the secrets, which that release needs in order to roll back.
  const latest = await latestRelease(projectId);
  if (!isSameHost && project.live.publishing && latest && latest.state !== "ended")
    return fail("A release still needs this host.", "Change it once that release has ended.");
  const secrets = { ...(isSameHost && publishSecrets.read(projectId)), ...lines.value };
  const answers: Record<string, string> = {};

  for (const field of chosen.fields) {
    const given = (boxes[field.name] ?? "").trim() || (field.secret ? secrets[field.name] : field.usual);
    if (!given && field.optional) continue;
    if (!given) return fail(`${quoted(field.label)} is empty.`, field.hint);
    const answer = await checkAnswer(field, given, project);
    if (!answer.ok) return answer;
    (field.secret ? secrets : answers)[field.name] = answer.value;
  }
  // A name with nothing after its equals sign removes that secret.
  const kept = Object.entries(secrets).filter(([, value]) => value !== "");
  if (kept.length > limits.testSettings)
    return fail(`There is room for ${limits.testSettings} secrets.`, "Take out those that your command does not need.");
  const command = chosen.commandDetails(answers);
  const changed = await changeSettings(projectId, { publishWith: command, url: url.value.href }, ({ live }) => ({
    live: {
      ...live,
      url: url.value.href,
      publishing: {
        host,
        answers,
        allowed: live.publishing && isSamePlace(live.publishing, { host, answers }) ? live.publishing.allowed : [],
      },
      waitSeconds: isSameHost ? live.waitSeconds : chosen.waitSeconds,
    },
  }));
  publishSecrets.write(projectId, Object.fromEntries(kept));
  // What we last saw was of another site.
  if (changed.ok && project.live.url !== url.value.href) await updateLookout(projectId, { look: null, held: null });
  return changed;
}

async function checkAnswer(
  { label, secret, check }: HostField,
  given: string,
  project: Project,
): Promise<Result<string>> {
  if (given.length > limits.commandCharacters) return tooLong(quoted(label), limits.commandCharacters);
  if (secret) return ok(given);
  const checked = await check?.(given, project);
  if (checked) return checked;
  if (redact(given) !== given)
    return fail(
      `${quoted(label)} has a key or password in it, and would be shown on screen.`,
      "Use your own command, and put the key under Secrets.",
    );
  const command = checkCommand(given);
  return command.ok ? ok(command.value ?? given) : command;
}
