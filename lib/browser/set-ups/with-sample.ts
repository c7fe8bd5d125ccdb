import type { SampleSetUp } from "../../domain/goals/check-set-up";
import { fail, ok, type Result } from "../../domain/problem";
import { runLines } from "../steps/run-steps";
import { putAway } from "../steps/session/guest";
import { setPageClock } from "../steps/session/page-clock";
import type { BrowserStore } from "../steps/session/saved-guests";
import { storageOf } from "../steps/session/shared-storage";
import type { Visit, Visiting } from "../visit";

/** `store` is what the set-up left in the browser, less any sign-in. */
export type SampledVisit = { visit: Visit; visiting: Visiting; store: BrowserStore };

/** Runs the set-up. Each page of the visit that it gives is a stranger's, who finds the set-up's data. */
export async function withSample(
  visit: Visit,
  visiting: Visiting,
  { name, setUps }: SampleSetUp,
): Promise<Result<SampledVisit>> {
  const steps = [{ verb: "start-with", name, screen: null } as const];
  const read = { lines: [`Start with "${name}"`], steps, faults: [] };
  const { run, session } = await runLines(visit, read, { ...visiting, setUps });
  if (run.outcome !== "green" || !session) {
    const cause = `We could not fill the app with sample data. ${run.stoppedAt?.sentence}`;
    return fail(cause, "Ask the builder to mend the set-up.", { details: run.excerpt });
  }
  const { guest, everyone, accounts, offsetMs } = session;
  await putAway(guest);
  const store = await storageOf(guest.watch.page.context());
  await Promise.all(everyone.map(({ watch }) => watch.page.context().close()));

  const newPage: Visit["newPage"] = async (screen) => {
    const page = await visit.newPage(screen);
    if (store.origins.length > 0) await page.context().setStorageState(store);
    if (offsetMs) await setPageClock(page.context(), offsetMs);
    return page;
  };
  const account = visiting.account ?? accounts[0] ?? null;
  return ok({ visit: { ...visit, newPage }, visiting: { ...visiting, account, accounts }, store });
}
