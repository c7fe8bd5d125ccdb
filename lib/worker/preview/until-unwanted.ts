import { setTimeout } from "node:timers/promises";
import { isRunning, type Preview, type StopCause } from "../../domain/projects/preview";
import { howItRuns, type Project } from "../../domain/projects/project";
import { versionToTry } from "../../owner/try/version-to-try";
import { readPulse } from "../../store/database/database";
import { findPreview, stopPreview } from "../../store/projects/previews";

const lookEveryMs = 250;

/** Comes back once the copy should end, with the reason on record, or when `signal` fires. */
export async function untilUnwanted(preview: Preview, project: Project, signal: AbortSignal): Promise<void> {
  for (let seen: number | undefined; !signal.aborted; await setTimeout(lookEveryMs)) {
    const [pulse, now] = [await readPulse(), await findPreview(preview)];
    if (now?.run !== preview.run || !isRunning(now)) return;
    // By the clock, not by a timer, which stands still while the computer sleeps.
    if (now.state.kind === "live" && Date.now() >= now.state.until) return stopPreview(preview, "time");
    const cause = pulse === seen ? null : await whyOutOfDate(preview, project);
    if (cause) return stopPreview(preview, cause);
    seen = pulse;
  }
}

async function whyOutOfDate(preview: Preview, project: Project): Promise<StopCause | null> {
  const version = await versionToTry(preview);
  if (!version.ok || version.value.commit !== preview.commit) return "work-changed";
  return howItRuns(version.value.project) === howItRuns(project) ? null : "settings-changed";
}
