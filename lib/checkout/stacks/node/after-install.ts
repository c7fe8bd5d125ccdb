import path from "node:path";
import { inFolder, type ProjectFiles, shellWord } from "../project-files";
import type { NodePackage } from "./find-packages";

/** The variable is set only offline, where these versions cannot get their native engine. */
const adapterWhenOffline = `test -z "$WHEELHOUSE_PRISMA_ADAPTER" || npm install --prefix "$WHEELHOUSE_PRISMA_ADAPTER" --ignore-scripts pg@8 "@prisma/adapter-pg@$(node -p 'require("@prisma/client/package.json").version')"`;

/**
 * What a maker runs once after installing, before anything can start: Prisma's client, and the workspace's own libraries.
 * A failure here is left for the checks and the start to tell of, since mending it may be the goal.
 */
export function stepsAfterInstall(project: ProjectFiles, family: NodePackage[], runner: string): string[] {
  const used = new Set(family.flatMap(({ manifest }) => Object.keys(manifest?.packages ?? {})));
  return family.flatMap(({ folder, root, manifest }) => {
    if (!manifest) return [];
    const files = inFolder(
      project,
      folder,
      family.map((each) => each.folder),
    );
    const schema = files.paths.find((file) => file.endsWith(".prisma"));
    const generates =
      schema && "prisma" in manifest.packages && !/prisma generate/.test(manifest.scripts.postinstall ?? "");
    const isFoundByItself =
      /^(prisma\/)?schema\.prisma$/.test(schema ?? "") || manifest.prisma || files.has("prisma.config.ts");
    const generate = `${runner === "yarn" ? "yarn" : "npx --no"} prisma generate${isFoundByItself ? "" : ` --schema ${shellWord(schema ?? "")}`}`;
    const isBuilt = /\b(dist|build|out)\//.test(JSON.stringify([manifest.main, manifest.exports]));
    const builds = folder !== root && used.has(manifest.name ?? "") && isBuilt && manifest.scripts.build;
    const enter = folder === root ? "" : `cd ${shellWord(`./${path.posix.relative(root, folder)}`)} && `;
    const needsEngine = schema && /^\D*[56](\.|$)/.test(manifest.packages["@prisma/client"] ?? "");
    return [generates && generate, needsEngine && adapterWhenOffline, builds && `${runner} run build`].flatMap(
      (step) => (step ? [`(${enter}${step} || true)`] : []),
    );
  });
}
