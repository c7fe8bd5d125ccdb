import { constants } from "node:fs";
import { copyFile, mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import type { Checkout } from "../checkout/checkout";
import { openCheckout } from "../checkout/open-checkout";
import { orderFor } from "../checkout/order-for";
import { type HeldBack, isAllowed } from "../domain/live/held-back";
import type { ReleaseProgress } from "../domain/live/release";
import { fail, ok, type Problem, type Result } from "../domain/problem";
import type { Part } from "../domain/projects/app-spec";
import { placeFile } from "../git/copies/inside";
import { git } from "../git/git";
import { probeSandbox } from "../sandbox/walls/probe-sandbox";
import { neededProblem, unsendableProblem } from "../wording/live/held-back";
import { cannotRun, hosts } from "./hosts";
import { planFolder, theirsInTheWay } from "./hosts/folder/publish-to-folder";
import { joinWithSent } from "./join-sent";
import { appNeeds } from "./online/app-needs";
import { chooseFiles } from "./online/choose-files";
import { findFirstSent } from "./online/find-first-sent";
import { findPages, listFrontPages, type PagesFolder, plainPages } from "./online/find-pages";
import { diskVersion } from "./online/read-files";
import { readRemote } from "./online/read-remote";
import { allowedFor, commandEnvironment, folderOrder } from "./publish";
import { mediaFolder, releaseCopy, siteFolder } from "./release-folder";
import { keepMedia, mediaFor } from "./release-media";
import type { ReleaseContext } from "./step";
import type { Expected } from "./version/find-clues";

/** With a `problem`, nothing may be sent. */
export type Prepared = Pick<ReleaseProgress, "heldBack" | "stoppedBy" | "media" | "leftThere" | "problem"> & {
  expected: Expected | null;
};

const nothing: Prepared = { heldBack: [], stoppedBy: [], media: [], leftThere: [], problem: null, expected: null };
const stopped = (problem: Problem, stoppedBy: HeldBack[] = []): Prepared => ({ ...nothing, problem, stoppedBy });

/** Lays out what the host is to be handed, from a clean checkout. The app's own code runs in the sandbox, with no secrets. */
export async function prepare(context: ReleaseContext, commit: string): Promise<Prepared> {
  const { release, project, signal } = context;
  const { takes } = hosts[release.plan.host];
  const confined = takes === "source" || takes === "history" || (await probeSandbox()).present;
  const checkout = openCheckout(
    { ...orderFor(project, releaseCopy(release.id).root, confined), isForRelease: true },
    { signal },
  );
  await checkout.create({ kind: "linked", commit });
  const [{ need, parts }, sources] = await Promise.all([
    appNeeds(checkout.folder),
    mediaFor(project, release.plan, commit),
  ]);
  const media = sources.map(({ path: file }) => file);
  const unfit = cannotRun(release.plan.host, need);
  if (unfit) return stopped(unfit.problem);
  const plain =
    need === "files" && !(await checkout.spec()).parts.some(({ commands }) => commands.build)
      ? plainPages(parts)
      : null;
  if (takes === "history") return preparePush(context, commit, media, plain);

  await keepMedia(release.id, sources);
  for (const file of media) {
    await placeFile(checkout.folder, file, "");
    await copyFile(
      path.join(mediaFolder(release.id), file),
      path.join(checkout.folder, file),
      constants.COPYFILE_FICLONE,
    );
  }
  if (takes === "checkout") {
    const installed = await checkout.install();
    return installed.ok
      ? { ...nothing, media, expected: await expectedOf(checkout.folder, plain) }
      : stopped(installed.problem);
  }
  // With a package.json, the host may have functions of the app's to build too.
  const asItIs = parts.every(({ language }) => language === "html") ? plain : null;
  const pages = takes === "pages" ? await build(checkout, parts, release.plan.answers.from) : ok(asItIs);
  return pages.ok ? { ...(await layOut(context, pages.value)), media } : stopped(pages.problem);
}

async function build(checkout: Checkout, parts: Part[], named?: string): Promise<Result<PagesFolder>> {
  const installed = await checkout.install();
  if (!installed.ok) return installed;
  const before = await listFrontPages(checkout.folder);
  const failed = (await checkout.runCommands(["build"])).find(({ result }) => result.outcome !== "passed");
  if (!failed) return findPages(checkout.folder, parts, before, named);
  return fail("We could not put your app together.", "Ask the builder to fix it, then publish again.", {
    details: `$ ${failed.result.command}\n${failed.result.excerpt}`,
  });
}

/** Moves what may go online to a folder of its own. With no `pages`, that is the source, for the host to build. */
async function layOut(context: ReleaseContext, pages: PagesFolder | null): Promise<Prepared> {
  const { id, plan } = context.release;
  const [from, site] = [path.join(releaseCopy(id).folder, pages?.folder ?? ""), siteFolder(id)];
  const audience = pages ? (pages.isBuilt ? "built" : "visitors") : "host";
  const { files, heldBack, needed } = await chooseFiles(await diskVersion(from), audience, allowedFor(context));
  if (needed.length > 0) return stopped(neededProblem(needed), needed);
  if (files.length === 0)
    return {
      ...stopped({ cause: "Your app has no pages to publish.", next: "Set a goal to make its first page." }),
      heldBack,
    };
  await rm(site, { recursive: true, force: true });
  for (const file of files) {
    await mkdir(path.dirname(path.join(site, file)), { recursive: true });
    await rename(path.join(from, file), path.join(site, file));
  }
  const planned = plan.host === "folder" ? await planFolder(folderOrder(context)) : null;
  if (planned && !planned.ok) return stopped(planned.problem);
  if (planned?.value.inTheWay.length) return stopped(theirsInTheWay.problem, planned.value.inTheWay);
  const expected = pages && { version: await diskVersion(site), files, root: pages.isBuilt ? null : pages.folder };
  return { ...nothing, heldBack, expected, leftThere: planned?.value.found.edited ?? [] };
}

async function preparePush(
  context: ReleaseContext,
  commit: string,
  media: string[],
  plain: PagesFolder | null,
): Promise<Prepared> {
  const { folder } = releaseCopy(context.release.id);
  const { remote = "", name } = context.release.plan.answers;
  const theirs = await readRemote({ folder, remote, env: commandEnvironment(context) });
  if (!theirs.ok) return stopped(theirs.problem);
  const found = await findFirstSent(folder, commit, theirs.value, plain ? "visitors" : "host");
  const unsendable = found.filter((file) => !isAllowed(file, allowedFor(context)));
  if (unsendable.length > 0) return stopped(unsendableProblem(unsendable), unsendable);
  const pushed = await joinWithSent(folder, commit, theirs.value.get(`refs/heads/${name}`));
  await git(folder, ["update-ref", "--no-deref", "HEAD", pushed]);
  const heldBack = media.map((file): HeldBack => ({ path: file, why: "unsaved", marks: [] }));
  return { ...nothing, heldBack, expected: await expectedOf(folder, plain) };
}

/** What a host that picks its own files would serve of a plain website. */
async function expectedOf(checkout: string, pages: PagesFolder | null): Promise<Expected | null> {
  if (!pages) return null;
  const version = await diskVersion(path.join(checkout, pages.folder));
  return { version, files: (await chooseFiles(version, "visitors", [])).files, root: pages.folder };
}
