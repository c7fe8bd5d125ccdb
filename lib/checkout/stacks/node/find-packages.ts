import path from "node:path";
import picomatch from "picomatch";
import { parse } from "yaml";
import { z } from "zod";
import { folderOf } from "../../../analysis/imports/folders";
import { foldersWith, isAside } from "../find-folders";
import { isBelow, type ProjectFiles } from "../project-files";
import { type PackageJson, readManifest } from "./manifest";

/** `root` is the folder whose install covers it: its workspace's, or its own. */
export type NodePackage = { folder: string; manifest: PackageJson | null; root: string };

/** Each workspace comes before its members, and each member before those that depend on it. */
export async function findPackages(project: ProjectFiles): Promise<NodePackage[]> {
  const open = async (folder: string, root: string): Promise<NodePackage> => {
    return { folder, root, manifest: readManifest(await project.read(path.posix.join(folder, "package.json"))) };
  };
  const all = project.paths.filter((file) => file.endsWith("/package.json")).map(folderOf);
  const found: NodePackage[] = [];
  for (const folder of foldersWith(project, /^package\.json$/)) {
    if (found.some((each) => each.folder === folder)) continue;
    const root = await open(folder, folder);
    const patterns = [...(root.manifest?.workspaces ?? []), ...(await pnpmMembers(project, folder))]
      .map((pattern) => pattern.replace(/^(!?)\.\/|\/$/g, "$1"))
      .filter((pattern) => pattern.length > 1 && pattern.length < 200);
    const ignore = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
    const isMember = picomatch(
      patterns.filter((pattern) => !pattern.startsWith("!")),
      { ignore, noextglob: true },
    );
    const members = all.filter((each) => isBelow(folder, each) && isMember(path.posix.relative(folder, each)));
    const opened = await Promise.all(members.map((each) => open(each, folder)));
    const used = new Set([root, ...opened].flatMap(({ manifest }) => Object.keys(manifest?.packages ?? {})));
    found.push(
      root,
      ...usedFirst(opened.filter((each) => !isAside(each.folder) || used.has(each.manifest?.name ?? ""))),
    );
  }
  const isForPhones = ({ manifest }: NodePackage): boolean =>
    ["expo", "react-native"].some((name) => manifest?.dependencies[name]);
  return found.filter(
    (each) =>
      !isForPhones(each) || found.length === 1 || found.some((other) => other !== each && other.root === each.folder),
  );
}

async function pnpmMembers({ read }: ProjectFiles, folder: string): Promise<string[]> {
  try {
    const text = await read(path.posix.join(folder, "pnpm-workspace.yaml"));
    return z.object({ packages: z.array(z.string()) }).parse(parse(text, { logLevel: "error" })).packages;
  } catch {
    return [];
  }
}

function usedFirst(members: NodePackage[]): NodePackage[] {
  const [seen, ordered] = [new Set<NodePackage>(), [] as NodePackage[]];
  const visit = (member: NodePackage): void => {
    if (seen.has(member)) return;
    seen.add(member);
    members.filter(({ manifest }) => member.manifest?.packages[manifest?.name ?? ""] !== undefined).forEach(visit);
    ordered.push(member);
  };
  members.forEach(visit);
  return ordered;
}
