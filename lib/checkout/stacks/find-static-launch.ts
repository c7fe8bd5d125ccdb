import type { Launch } from "./launch";
import { firstOf, type ProjectView } from "./project-view";

const usualRoots = ["public", "docs", "site", "www", "src"];
const otherManifests = ["pyproject.toml", "setup.py", "Cargo.toml", "go.mod", "pom.xml", "Gemfile", "composer.json"];

export async function findStaticLaunch(project: ProjectView): Promise<Launch | null> {
  const { manifest, has, list } = project;
  // A library's demonstration page or generated manual is not what it is for.
  const isPublished =
    manifest && !manifest.private && ["exports", "files", "bin", "types"].some((key) => key in manifest);
  if (isPublished) return null;
  const pages = (await list("")).filter((name) => /\.html?$/i.test(name));
  const index = pages.find((name) => /^index\./i.test(name));
  if (index && (await has(index))) return { kind: "static", command: null, root: "", frontPage: index };

  const hasMain = manifest && (await has(String(manifest.main ?? "index.js")));
  if (hasMain || (await firstOf(project, otherManifests))) return null;
  for (const root of usualRoots) {
    if (await has(`${root}/index.html`)) return { kind: "static", command: null, root, frontPage: "index.html" };
  }
  const only = manifest ? undefined : await firstOf(project, pages);
  return only ? { kind: "static", command: null, root: "", frontPage: only } : null;
}
