import { setTimeout } from "node:timers/promises";
import { parseArgs, stripVTControlCharacters } from "node:util";
import { findSpec } from "../../checkout/spec/find-spec";
import type { LiveSettings } from "../../domain/live/live-settings";
import { isUnderWay, outcomes, type Release } from "../../domain/live/release";
import { fail, ok, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { locateFolder } from "../../git/folder/locate-folder";
import { resolveCommit } from "../../git/git";
import { checkCommand } from "../../owner/goals/draft/check-text";
import { viewReleaseChanges } from "../../owner/goals/views/taken-out";
import { beginRelease } from "../../owner/live/publish";
import { readSeconds } from "../../owner/live/set-watching";
import { recordProject } from "../../owner/projects/new/create-project";
import { hostOf } from "../../release/hosts";
import { ownCommand } from "../../release/hosts/own-command";
import { queueNotices, sendNextNotice } from "../../release/notices/send-notices";
import { planRelease } from "../../release/plan-release";
import { runRelease } from "../../release/run-release";
import { outwaitLocks } from "../../store/database/connection";
import { findRelease, latestRelease } from "../../store/live/releases";
import { getProject, updateProject } from "../../store/projects/projects";
import { releaseText } from "../../wording/live/release-report";
import { releaseStatus } from "../../wording/live/release-status";
import { readWebAddress } from "../../wording/typed/web-address";
import { exitCodes, print, printJson, refuse } from "../output";

const options = {
  "publish-command": { type: "string" },
  url: { type: "string" },
  "watch-seconds": { type: "string" },
  json: { type: "boolean", default: false },
} as const;

type Flags = Partial<Record<Exclude<keyof typeof options, "json">, string>>;

const usage = "The form is: wheelhouse release DIR --publish-command COMMAND --url URL";

/** `wheelhouse release`: publishes HEAD, watches, and rolls back if it is worse. Typing it is the owner's approval. */
export async function release(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const asked = await readRequest(positionals, values);
  if (!asked.ok) return refuse(asked.problem, values.json);
  const { project, settings } = asked.value;
  outwaitLocks();

  // One that was cut short is finished first, and never published again.
  const earlier = await latestRelease(project.id);
  if (earlier && earlier.state !== "ended") {
    const { commit, url, command } = earlier.plan;
    const isSame =
      commit === (await resolveCommit(project.folder, "HEAD")) &&
      url === settings.url &&
      settings.publishing !== null &&
      command === hostOf(settings.publishing).commandDetails(settings.publishing.answers);
    const finished = await follow(earlier);
    if (isSame || (isUnderWay(earlier) && finished.ending !== "kept")) return report(finished, values.json);
  }
  const plan = await planRelease(project, settings);
  const begun = plan.ok ? await beginRelease(project.id, plan.value, { held: true }) : plan;
  return begun.ok ? report(await follow(begun.value), values.json) : refuse(begun.problem, values.json);
}

/** What is not given is taken from the project's settings. */
async function readRequest(
  [typed, ...extra]: string[],
  flags: Flags,
): Promise<Result<{ project: Project; settings: LiveSettings }>> {
  if (typed === undefined || extra.length > 0) return fail("This command takes one folder.", usage);
  const command = checkCommand(flags["publish-command"] ?? "");
  const url = flags.url === undefined ? ok(null) : readWebAddress(flags.url);
  const watch = flags["watch-seconds"] === undefined ? ok(null) : readSeconds(flags["watch-seconds"], "watch");
  const folder = await locateFolder(typed);
  if (!command.ok) return command;
  if (!url.ok) return url;
  if (!watch.ok) return watch;
  if (!folder.ok) return folder;
  if (!(await resolveCommit(folder.value, "HEAD")))
    return fail("That folder is not the top of a git repository with a commit.", "Commit the app first.");

  const recorded = await recordProject({ kind: "folder", path: folder.value });
  if (!recorded.ok) return recorded;
  const { id, state, live } = recorded.value;
  if (state !== "ready") await updateProject(id, { state: "ready", problem: null, spec: await findSpec(folder.value) });
  const publishing = command.value
    ? { host: ownCommand.id, answers: { command: command.value }, allowed: [] }
    : live.publishing;
  const address = url.value?.href ?? live.url;
  if (!publishing || !address) return fail(`No ${publishing ? "--url" : "--publish-command"} was given.`, usage);
  // The health address and the metric belong to the site that they were set for.
  const elsewhere = address !== live.url && { health: null, metric: null, waitSeconds: 0 };
  const settings = { ...live, ...elsewhere, publishing, url: address, watchSeconds: watch.value ?? live.watchSeconds };
  return ok({ project: await getProject(id), settings });
}

/** Runs it here, or waits while another process does. */
async function follow(begun: Release): Promise<Release> {
  const { WHEELHOUSE_API_KEY: _, ...ownEnvironment } = process.env;
  const onChange = (now: Release): void => void process.stderr.write(`${releaseStatus(now).sentence}\n`);
  let now = begun;
  while (isUnderWay(now)) {
    await runRelease(now.id, new AbortController().signal, { ownEnvironment, onChange });
    now = (await findRelease(now.id)) ?? now;
    if (isUnderWay(now)) await setTimeout(250);
  }
  await queueNotices(now.changedAt);
  while (await sendNextNotice(new Date()));
  return now;
}

async function takenOutText({ id }: Release): Promise<string> {
  const shown = await viewReleaseChanges(id, false);
  if (shown?.kind !== "taken-out" || shown.view.changes.length === 0) return "";
  const lines = shown.view.changes.map(({ commit, title }) => `- ${commit.slice(0, 7)} ${title}`);
  return `\n\nTaken out of your app. Bring them back from History in the dashboard:\n${lines.join("\n")}`;
}

async function report(release: Release, json: boolean): Promise<number> {
  const { id, state, ending } = release;
  const howToAnswer = `\n\nTo roll back: wheelhouse approve ${id}\nTo keep it live: wheelhouse decline ${id}`;
  const text =
    stripVTControlCharacters(releaseText(release) + (await takenOutText(release))) +
    (state === "asking" ? howToAnswer : "");
  if (json) printJson({ outcome: ending ? outcomes[ending] : "failed", report: text, id });
  else print(text);
  return state === "asking" ? exitCodes.waitingForOwner : ending === "kept" ? exitCodes.good : exitCodes.notGood;
}
