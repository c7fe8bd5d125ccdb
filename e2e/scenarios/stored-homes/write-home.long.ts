// `npm run store-home`: keeps a home as this version writes it, for stored-homes.test.ts to open in every later one.

import { readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { actions } from "../../../lib/domain/actions/action-table";
import { saveBackup } from "../../../lib/owner/backup/make-backup";
import { startCheckUp } from "../../../lib/owner/check-up/start-check-up";
import { createDraft } from "../../../lib/owner/goals/draft/create-draft";
import { startPractice } from "../../../lib/owner/projects/new/start-practice";
import { setRule } from "../../../lib/owner/rules/set-rule";
import { getGoal } from "../../../lib/store/goals/goals";
import { admitDeliveries } from "../../../lib/store/live/triggers";
import { runCheckUp } from "../../../lib/worker/jobs/check-up";
import { lookAtSite } from "../../../lib/worker/jobs/look-at-site";
import { prepareProject } from "../../../lib/worker/jobs/prepare-project";
import { runTriggers } from "../../../lib/worker/run-triggers";
import { writeWeeklyReports } from "../../../lib/worker/weekly-reports";
import { version } from "../../../package.json";
import { finish, write } from "../../support/mock-model";
import { createPublishedSite, deadLink, goodHome } from "../../support/published-site";
import { planOf, shellCheck } from "../../support/site";
import { approve, must, settle } from "../../support/world";

const later = (days) => new Date(Date.now() + days * 86_400_000);

test("a home with something of every kind in it", async () => {
  const site = await createPublishedSite({ name: "home/projects/bakery" });
  const { projectId } = site;
  const { signal } = new AbortController();

  const { goalId } = must(await startPractice());
  const practice = (await getGoal(goalId)).projectId;
  must(await prepareProject(practice));
  expect((await approve(await settle(goalId))).state).toBe("accepted");
  must(await startCheckUp(practice));
  must(await runCheckUp(practice, signal));

  await approve(await site.run());
  expect((await site.release()).ending).toBe("kept");
  site.commit({ "index.html": deadLink });
  expect((await site.release()).ending).toBe("rolled-back");
  expect(site.read("index.html")).toBe(goodHome);
  await lookAtSite(projectId, signal);
  await admitDeliveries(
    projectId,
    [{ id: "call-1", request: { kind: "report", message: "Checkout fails" } }],
    new Date(),
  );
  await runTriggers(later(0.0001));

  Object.assign(site.model.script, {
    tester: shellCheck("test -f map.html", 1, "checks/map.sh"),
    plan: planOf({ title: "Add the map", files: ["map.html"] }),
    implementer: [write("map.html", "<p>By the bridge</p>\n"), finish()],
  });
  expect((await site.run({ text: "Show a map", criteria: ["There is a map"] })).state).toBe("done");
  must(await createDraft(projectId, "Sell crêpes 🥞"));
  must(await setRule({ projectId: null, actionId: actions.runSecurityAudit.id, class: "R" }));
  await writeWeeklyReports(later(7));
  writeFileSync(path.join(site.folder, "notes.txt"), "Not saved yet\n");
  // Git's sample hooks are not ours to ship.
  for (const name of readdirSync(path.dirname(site.folder)))
    rmSync(path.join(site.folder, "..", name, ".git/hooks"), { recursive: true, force: true });

  must(await saveBackup(path.join(import.meta.dirname, "fixtures", `${version}.tar.gz`)));
});
