import { type Part, partSchema } from "../../domain/projects/app-spec";
import { type DraftPart, nothingKnown } from "./draft";
import { html } from "./known/html";
import { nodeParts } from "./node/node-parts";
import { assignPorts } from "./ports/assign-ports";
import { inFolder, isBelow, type ProjectFiles } from "./project-files";
import { declaringFiles } from "./python/install";
import { pythonParts } from "./python/python-parts";

/** Pages that need a program which we do not start. */
const otherPages = /^([^/]+\/)?index\.php$|^(app|resources)\/views\/|^_config\.yml$|^hugo\.toml$/;

/** Works out what an app is made of by reading its files. Nothing is run. There is always at least one part. */
export async function detectParts(project: ProjectFiles): Promise<Part[]> {
  const found = withoutStrays([...(await nodeParts(project)), ...(await pythonParts(project))]);
  const all = found.some(({ hasPages }) => hasPages) ? found : await withPlainPages(project, found);
  // Such as a package.json that only calls the other parts' scripts, or a helper script beside a website.
  const useful = all.filter(
    ({ start, hasPages, commands }) => start || hasPages || Object.values(commands).some(Boolean),
  );
  const parts = (await assignPorts(inOrder(useful.length > 0 ? useful : all.slice(0, 1)))).map((draft) =>
    partSchema.parse(draft),
  );
  if (parts.length > 0) return parts;
  return [{ ...nothingKnown, hasPages: project.paths.some((file) => otherPages.test(file)) }];
}

/** A file at the top that no script runs is not started when a folder below holds a part of the same kind. */
function withoutStrays(drafts: DraftPart[]): DraftPart[] {
  return drafts.map((draft) => {
    const rivals = drafts.filter(
      (other) => isBelow(draft.folder, other.folder) && other.start?.kind === draft.start?.kind,
    );
    const hasOnlyPages = draft.hasPages && !drafts.some((other) => other !== draft && other.hasPages);
    // A Python app seldom has a script, so its own list of packages shows that it is meant.
    const isMeant =
      draft.language === "python" &&
      declaringFiles(draft.files).length > 0 &&
      (hasOnlyPages || rivals.every(({ language }) => language !== "python"));
    if (!draft.isInvented || rivals.length === 0 || isMeant) return draft;
    return { ...draft, stack: draft.language, description: "some helper scripts", start: null, hasPages: false };
  });
}

async function withPlainPages(project: ProjectFiles, drafts: DraftPart[]): Promise<DraftPart[]> {
  const idle = drafts.filter(({ language, start }) => language === "node" && !start).map(({ folder }) => folder);
  for (const folder of new Set(["", ...idle])) {
    const files = inFolder(project, folder);
    const site = await html.recognise(files);
    if (site?.start?.kind !== "files") continue;
    const host = drafts.find(
      (draft) => draft.folder === folder && idle.includes(folder) && draft.language === "node" && !draft.start,
    );
    if (host) return drafts.map((draft) => (draft === host ? { ...host, ...site, stack: html.id } : draft));
    const pages = inFolder(files, site.start.root);
    return [...drafts, { ...nothingKnown, ...site, folder, files: pages, stack: html.id, language: "html" }];
  }
  return drafts;
}

/** What others build on comes first, then the pages that a visitor is likeliest to be meant to see, then the servers. */
function inOrder(drafts: DraftPart[]): DraftPart[] {
  const rank = (draft: DraftPart): number => {
    const installsOthers =
      draft.commands.install &&
      drafts.some(
        (other) => other.language === draft.language && !other.commands.install && isBelow(draft.folder, other.folder),
      );
    if (installsOthers || (!draft.start && !draft.hasPages)) return 0;
    if (!draft.hasPages) return 5;
    if (/admin|dashboard|storybook|studio/i.test(draft.folder)) return 4;
    if (draft.start?.kind !== "dev-server") return 3;
    return /(^|\/)(frontend|client|web|app)$|^$/i.test(draft.folder) ? 1 : 2;
  };
  const ordered = drafts.toSorted((a, b) => rank(a) - rank(b));
  // A server that installs for the whole workspace has to come first, but the site is still the one to show.
  const hasSite = ordered.some(({ start, hasPages }) => hasPages && start?.kind === "dev-server");
  return ordered.map((draft) =>
    hasSite && rank(draft) === 0 && draft.start?.kind === "server" ? { ...draft, hasPages: false } : draft,
  );
}
