import { folderOf } from "../../../analysis/imports/folders";
import { isAside } from "../find-folders";
import { readManifest } from "../node/manifest";
import type { ProjectFiles } from "../project-files";
import type { Stack, StackMatch } from "../stack";

const usualRoots = ["public", "frontend", "client", "web", "site", "www", "src", "static", "docs"];
const otherManifests = ["pyproject.toml", "setup.py", "Cargo.toml", "go.mod", "pom.xml", "Gemfile", "composer.json"];

/** Pages that are served as they are. */
export const html: Stack<ProjectFiles> = {
  id: "html",
  async recognise({ paths, has, read }) {
    const manifest = readManifest(await read("package.json"));
    // A library's demonstration page or generated manual is not what it is for.
    if (manifest?.isPublished) return null;
    const pages = paths.filter((file) => /\.html?$/i.test(file));
    const index = pages.find((file) => /^index\.\w+$/i.test(file));
    if (index) return servedFrom(index);

    const isLibrary = (manifest && has(manifest.main ?? "index.js")) || otherManifests.some(has);
    const roots = isLibrary ? ["frontend", "client"] : usualRoots;
    const usual = roots.flatMap((root) => [`${root}/index.html`, `${root}/public/index.html`]).find(has);
    if (usual) return servedFrom(usual);
    if (isLibrary || manifest) return null;
    const near = pages.filter((file) => file.split("/").length <= 3 && !isAside(folderOf(file)));
    const page = near.find((file) => !file.includes("/")) ?? near.find((file) => /\/index\.html?$/i.test(file));
    return page ? servedFrom(page) : null;
  },
};

function servedFrom(page: string): StackMatch {
  const [root, frontPage] = [folderOf(page), page.slice(page.lastIndexOf("/") + 1)];
  return { description: "a plain website", hasPages: true, start: { kind: "files", root, frontPage } };
}
