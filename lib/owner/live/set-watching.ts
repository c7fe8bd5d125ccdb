import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import path from "node:path";
import { limits } from "../../domain/goals/limits";
import { type LiveSettings, type Metric, mostWatchSeconds } from "../../domain/live/live-settings";
import { fail, ok, type Result } from "../../domain/problem";
import { existingPath } from "../../git/folder/locate-folder";
import { webhookSecrets } from "../../store/home/secrets";
import { readLookout, updateLookout } from "../../store/live/lookouts";
import { findProject } from "../../store/projects/projects";
import { quoted } from "../../wording/count";
import { pathTooLong } from "../../wording/typed/too-long";
import { readWebAddress } from "../../wording/typed/web-address";
import { changeSettings } from "../projects/change-project-settings";
import { projectNotFound } from "../projects/new/create-project";

export type TypedWatching = Record<"watch" | "wait" | "health" | "logFile" | "metricUrl" | "tolerance", string> &
  Pick<Metric, "better">;

export async function setWatching(projectId: string, typed: TypedWatching): Promise<Result> {
  const project = await findProject({ id: projectId });
  if (!project) return projectNotFound;
  const [watch, wait] = [readSeconds(typed.watch, "watch"), readSeconds(typed.wait || "0", "wait")];
  const health = readHealth(typed.health, project.live.url);
  const metric = readMetric(typed, project.live.url);
  const logFile = readLogFile(typed.logFile);
  if (!watch.ok) return watch;
  if (!wait.ok) return wait;
  if (!health.ok) return health;
  if (!metric.ok) return metric;
  if (!logFile.ok) return logFile;
  // The log is there, or none is named, so what the last look said of it no longer holds.
  const { look } = await readLookout(projectId);
  if (look?.logProblem) await updateLookout(projectId, { look: { ...look, logProblem: null } });
  const fields = { watchSeconds: watch.value, waitSeconds: wait.value, health: health.value, logFile: logFile.value };
  return changeSettings(projectId, { ...fields, liveSite: true, metric: metric.value !== null }, ({ live }) => ({
    live: { ...live, ...fields, metric: metric.value },
  }));
}

export function setLooking(
  projectId: string,
  fields: Pick<LiveSettings, "lookEveryMinutes" | "onProblem">,
): Promise<Result> {
  return changeSettings(projectId, fields, ({ live }) => ({ live: { ...live, ...fields } }));
}

/** Gives the new key, which is shown this once. The old one stops working. */
export async function makeWebhookKey(projectId: string): Promise<Result<string>> {
  const key = `whsec_${randomBytes(32).toString("base64")}`;
  const changed = await changeSettings(projectId, { webhook: true }, () => ({}));
  if (!changed.ok) return changed;
  webhookSecrets.write(projectId, key);
  return ok(key);
}

export function turnWebhookOff(projectId: string): Promise<Result> {
  webhookSecrets.write(projectId, null);
  return changeSettings(projectId, { webhook: false }, () => ({}));
}

/** "90", "90s", "5 min" or "1 hour". A bare number is in seconds. */
export function readSeconds(typed: string, what: "watch" | "wait"): Result<number> {
  const [, amount, unit = "s"] =
    /^(\d+(?:[.,]\d+)?) *(?:(s|m|h)(?:ec|econd|in|inute|r|our)?s?)?$/i.exec(typed.trim()) ?? [];
  const seconds = Math.round(Number(amount?.replace(",", ".")) * 60 ** "smh".indexOf(unit.toLowerCase()));
  if (seconds <= mostWatchSeconds) return ok(seconds);
  return fail(`We cannot ${what} for ${quoted(typed, 30)}.`, "Give a time of up to one hour, such as 5 minutes.");
}

function readHealth(typed: string, site: string | null): Result<string | null> {
  const url = readOnSite(typed, site);
  if (!url.ok || !url.value) return url.ok ? ok(null) : url;
  if (url.value.host === (site && new URL(site).host)) return ok(url.value.pathname + url.value.search);
  return fail("The health page must be on your live site.", "Give the part after its name, such as /health.");
}

function readMetric({ metricUrl, better, tolerance }: TypedWatching, site: string | null): Result<Metric | null> {
  const url = readOnSite(metricUrl, site);
  if (!url.ok || !url.value) return url.ok ? ok(null) : url;
  const share = Number.parseFloat(tolerance.replace(",", ".")) / 100;
  if (share > 0 && share <= 10) return ok({ url: url.value.href, better, tolerance: share });
  return fail("We cannot tell how far the number may move.", "Give a share from 1% to 1000%.");
}

function readOnSite(typed: string, site: string | null): Result<URL | null> {
  const text = typed.trim();
  const isPath = site !== null && /^\/|^[\w-]+(\/|$)/.test(text);
  return text === "" ? ok(null) : readWebAddress(isPath ? `${new URL(site).origin}/${text.replace(/^\//, "")}` : text);
}

function readLogFile(typed: string): Result<string | null> {
  if (typed.trim() === "") return ok(null);
  if (typed.length > limits.pathCharacters) return pathTooLong;
  const found = existingPath(typed);
  if (found && statSync(found).isFile()) return ok(path.resolve(found));
  return fail(`There is no file at ${quoted(typed, 200)}.`, "Check the spelling. The log must be on this computer.");
}
