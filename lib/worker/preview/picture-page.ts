import { findWaysOn } from "../../browser/measure/in-page/ways-on";
import { openTab, type Tab } from "../../browser/measure/open-tab";
import { takePicture } from "../../browser/pictures/take-picture";
import { signIn } from "../../browser/steps/sign-in/sign-in";
import type { Visit } from "../../browser/visit";
import { visitPreview } from "../../checkout/preview/visit-preview";
import type { JobRequest } from "../../domain/job";
import { type Picture, screenSizes } from "../../domain/picture";
import { fail, ok, type Result } from "../../domain/problem";
import type { AppSettings } from "../../domain/projects/app-settings";
import { noSample } from "../../domain/projects/app-spec";
import { accountForChecks } from "../../domain/projects/set-up";
import { copyNotRunning } from "../../owner/try/ask-for-picture";
import { reachableHosts } from "../../sandbox/network/reachable-hosts";
import type { Sandbox } from "../../sandbox/types";
import { keepPreviewPicture, listRunningPreviews } from "../../store/projects/previews";
import { getProject } from "../../store/projects/projects";
import { quoted } from "../../wording/count";

type Request = Extract<JobRequest, { kind: "preview-picture" }>;

const mostScreensTall = 4;

/** A page of the live copy, with whatever the owner has saved in it by now. */
export async function picturePage(request: Request): Promise<Result> {
  const preview = (await listRunningPreviews()).find(({ run }) => run === request.run);
  if (preview?.state.kind !== "live") return copyNotRunning;
  const { allowedHosts, appSettings, setUp } = await getProject(preview.projectId);
  const own = setUp?.sample ?? noSample;
  const sample = { ...own, accounts: [...own.accounts, ...(preview.facts?.accounts ?? [])] };
  const picture = await visitPreview(preview.state.url, await reachableHosts({ allowedHosts } as Sandbox), (visit) =>
    photograph(visit, request, accountForChecks(appSettings, sample)).catch((error: unknown) =>
      fail("That page did not open.", "Check that it opens in the copy, then try again.", { details: String(error) }),
    ),
  );
  if (!picture.ok) return picture;
  return (await keepPreviewPicture(preview, picture.value)) ? ok() : copyNotRunning;
}

async function photograph(
  visit: Visit,
  { page, screen }: Request,
  account: AppSettings["account"],
): Promise<Result<Picture>> {
  const tab = await openTab(visit, screen);
  const open = () => tab.show(page, (world) => world.run(findWaysOn));
  const { asksForPassword } = await open();
  const wasSentOn = new URL(tab.page.url()).pathname !== new URL(page, visit.origin).pathname;
  const isShutOut = (asksForPassword && wasSentOn) || [401, 403].includes(tab.traffic.answer?.status ?? 0);
  if (isShutOut && account) {
    const signedIn = await signIn(tab.page, visit.origin, account);
    if (!signedIn.ok) return signedIn;
    await open();
  }
  if (tab.traffic.answer?.status === 404)
    return fail(`Your app has no page at ${quoted(page)}.`, "Open the page in the copy, and paste its address here.");
  await showWholePage(tab);
  return ok(await takePicture(tab.page, screen));
}

/** So that the owner can point at the foot of the page too. One that stretches with its window would come out wrong. */
async function showWholePage({ page, screen }: Tab): Promise<void> {
  const size = screenSizes[screen];
  const pageHeight = (): Promise<number> => page.evaluate(() => document.documentElement.scrollHeight);
  const height = await pageHeight();
  if (!(height > size.height)) return;
  await page.setViewportSize({ width: size.width, height: Math.min(height, mostScreensTall * size.height) });
  if ((await pageHeight()) > height) await page.setViewportSize(size);
}
