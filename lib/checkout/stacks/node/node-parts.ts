import { noCommands } from "../../../domain/projects/commands";
import { appSources } from "../app-sources";
import { type DraftPart, nothingKnown } from "../draft";
import { nodeServers, nodeSites } from "../known";
import { viteSettings } from "../known/vite";
import { inFolder, isBelow, type ProjectFiles } from "../project-files";
import { replitCommands } from "../read-replit";
import { firstToRecognise, type NodePlace, type Recognised } from "../stack";
import { stepsAfterInstall } from "./after-install";
import { nodeChecks } from "./checks";
import { packageDescription } from "./describe";
import { findPackages, type NodePackage } from "./find-packages";
import { findPackageManager, npmInstall } from "./package-manager";
import { entryOf, readServer } from "./read-server";
import { startScripts } from "./start-scripts";

export async function nodeParts(project: ProjectFiles): Promise<DraftPart[]> {
  const packages = await findPackages(project);
  const drafts: DraftPart[] = [];
  for (const root of packages.filter((each) => each.root === each.folder)) {
    const family = packages.filter((each) => each.root === root.folder);
    const needsInstall = family.length > 1 || Object.keys(root.manifest?.packages ?? {}).length > 0;
    // With nothing to install, no other package manager is fetched.
    const manager = needsInstall ? await findPackageManager(inFolder(project, root.folder), root.manifest) : null;
    const runner = manager?.runner ?? "npm";
    const steps = manager
      ? [manager.fetch ?? [], manager.install, stepsAfterInstall(project, family, runner)].flat()
      : [];

    for (const { folder, manifest } of family) {
      const files = inFolder(
        project,
        folder,
        packages.map((each) => each.folder),
      );
      const base: DraftPart = {
        ...nothingKnown,
        folder,
        files,
        stack: "node",
        language: "node",
        packageManager: manager?.name ?? "npm",
      };
      if (!manifest) {
        // The install then fails, and tells the owner why.
        const commands = { ...noCommands, install: folder === root.folder ? npmInstall : null };
        drafts.push({ ...base, description: "a JavaScript project whose list of packages cannot be read", commands });
        continue;
      }
      const inner = packages.filter((each) => isBelow(folder, each.folder));
      const starts = startScripts(files, manifest.scripts, runner, await replitCommands(files));
      const place = { folder, files, manifest, runner, starts };
      const checks = await nodeChecks(place, { ...root.manifest?.packages, ...manifest.packages }, inner.length > 0);
      const commands = { install: (folder === root.folder && steps.join(" && ")) || null, ...checks };
      const [first, second] = await recognise(place, inner);
      drafts.push({ ...base, description: packageDescription(manifest), ...first, commands });
      if (second) drafts.push({ ...base, ...second });
    }
  }
  return drafts;
}

/** A site, a server, or both where the site needs the server beside it. */
async function recognise(given: NodePlace, inner: NodePackage[]): Promise<Recognised[]> {
  // A script that runs a file of another part is that part's start, if it has none of its own.
  const isAnothers = (entry = ""): boolean =>
    inner.some(
      ({ folder, manifest }) =>
        isBelow(folder, [given.folder, entry].filter(Boolean).join("/")) &&
        (manifest?.scripts.dev ?? manifest?.scripts.start),
    );
  const place = { ...given, starts: given.starts.filter(({ text }) => !isAnothers(entryOf(given, text))) };
  const [site, server] = [await firstToRecognise(nodeSites, place), await firstToRecognise(nodeServers, place)];
  if (!site || !server) return [site ?? server ?? []].flat();

  const [main] = place.starts;
  const embeds = (await readServer(place.files, entryOf(place, main?.text ?? "")))?.embedsSite;
  if (embeds || !site.start || (site.isInvented && server.hasPages && !server.isInvented))
    return [{ ...server, hasPages: true }];
  const address = new RegExp(`(localhost|127\\.0\\.0\\.1):${server.usualPort}\\b`);
  const isNeeded =
    place.starts.some(({ isOneOfSeveral }) => isOneOfSeveral) ||
    /\bproxy\s*:/.test(await viteSettings(place)) ||
    "proxy" in place.manifest ||
    (!server.hasPages && !server.isInvented) ||
    (site.usualPort !== server.usualPort &&
      (await appSources(place.files)).some(({ text }) => address.test(text) && !text.includes(".listen(")));
  return isNeeded
    ? [site, { ...server, hasPages: false, description: server.description.replace(/app$/, "server") }]
    : [site];
}
