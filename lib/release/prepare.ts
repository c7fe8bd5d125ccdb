import { constants } from "node:fs";
import { copyFile, mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import type { Checkout } from "../checkout/checkout";
import { openCheckout } from "../checkout/open-checkout";
import { orderFor } from "../checkout/order-for";
import type { HeldBack } from "../domain/live/held-back";
import type { ReleaseProgress } from "../domain/live/release";
import { fail, ok, type Problem, type Result } from "../domain/problem";
import type { Part } from "../domain/projects/app-spec";
import { placeFile } from "../git/copies/inside";
import { probeSandbox } from "../sandbox/walls/probe-sandbox";
import { neededProblem } from "../wording/live/held-back";
import type { ReleaseContext } from "./context";
import { cannotRun, hostOf } from "./hosts";
import { appNeeds } from "./online/app-needs";
import { chooseFiles } from "./online/choose-files";
import { findPages, listFrontPages, type PagesFolder, plainPages } from "./online/find-pages";
import { diskVersion } from "./online/read-files";
import { allowedFor, hostOrder } from "./publish";
import { mediaFolder, releaseCopy, siteFolder } from "./release-folder";
import { keepMedia, mediaFor } from "./release-media";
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
  const host = hostOf(release.plan);
  const { takes } = host;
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
  const unfit = cannotRun(host, need);
  if (unfit) return stopped(unfit.problem);
  const plain =
    need === "files" && !(await checkout.spec()).parts.some(({ commands }) => commands.build)
      ? plainPages(parts)
      : null;
  const askHost = async (prepared: Partial<Prepared>): Promise<Prepared> => {
    const found = await host.getReady?.(hostOrder(context, commit), { isPlainSite: plain !== null });
    return { ...nothing, ...(found?.problem ? {} : prepared), ...found };
  };
  if (takes === "history") {
    const heldBack = media.map((file): HeldBack => ({ path: file, why: "unsaved", marks: [] }));
    return askHost({ heldBack, expected: await expectedOf(checkout.folder, plain) });
  }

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
      ? askHost({ media, expected: await expectedOf(checkout.folder, plain) })
      : stopped(installed.problem);
  }
  // With a package.json, the host may have functions of the app's to build too.
  const asItIs = parts.every(({ language }) => language === "html") ? plain : null;
  const pages = takes === "pages" ? await build(checkout, parts, release.plan.answers.from) : ok(asItIs);
  if (!pages.ok) return stopped(pages.problem);
  const laidOut = await layOut(context, pages.value);
  return { ...(laidOut.problem ? laidOut : await askHost(laidOut)), media };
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
  const { id } = context.release;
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
  const expected = pages && { version: await diskVersion(site), files, root: pages.isBuilt ? null : pages.folder };
  return { ...nothing, heldBack, expected };
}

/** What a host that picks its own files would serve of a plain website. */
async function expectedOf(checkout: string, pages: PagesFolder | null): Promise<Expected | null> {
  if (!pages) return null;
  const version = await diskVersion(path.join(checkout, pages.folder));
  return { version, files: (await chooseFiles(version, "visitors", [])).files, root: pages.folder };
}
