import { link, realpath, rename, stat } from "node:fs/promises";
import { fail, ok, type Result } from "../../domain/problem";
import { cameFromElsewhere } from "../../policy/approvals/came-from-elsewhere";
import { loadOverrides } from "../../policy/approvals/load-overrides";
import { overrideFileOf, readOverrideFile } from "../../policy/approvals/override-file";
import { saveOverrideFile } from "../../policy/approvals/save-override-file";
import { writeOverrides } from "../../policy/edit-overrides";
import { findProjectFacts } from "../../store/goals/policy-facts";
import { recordChange } from "../in-person";
import { leadsElsewhere } from "./set-rule";

/** Writes each file of rules that cannot be read afresh, with the rules that hold meanwhile. The old one is kept beside it. */
export async function mendRules(projectId: string | null): Promise<Result> {
  const projectFolder = projectId === null ? null : ((await findProjectFacts({ id: projectId }))?.folder ?? null);
  const { overrides } = await loadOverrides(projectFolder);
  for (const folder of new Set([null, projectFolder])) {
    const file = overrideFileOf(folder);
    if (!(await readOverrideFile(file)).problem) continue;
    if (folder && (await cameFromElsewhere(folder)) && (await leadsElsewhere(file)))
      return fail(
        "These rules are a link that came with the app, so we will not write there.",
        "Ask the builder to remove it.",
      );
    const mended = await recordChange(folder && projectId, { rulesMended: true }, async () => {
      const old = await realpath(file);
      // A file stays in place until the new one takes it, since no file at all would mean no rules.
      await ((await stat(old)).isFile() ? link : rename)(old, `${old}.${Date.now()}.bak`);
      return saveOverrideFile(file, writeOverrides(folder ? overrides.project : overrides.owner));
    });
    if (!mended.ok) return mended;
  }
  return ok();
}
