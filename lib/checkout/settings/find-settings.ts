import type { Part, Setting } from "../../domain/projects/app-spec";
import { appSources } from "../stacks/app-sources";
import { isBelow, type ProjectFiles } from "../stacks/project-files";
import { type CommittedValues, committedValues } from "./committed-values";
import { findReads, type VariableRead } from "./find-reads";
import { partAddress } from "./part-address";
import { isHarmless, isSecret, secretPlaceholder } from "./placeholders";

/** Set by the system, by the tools or by us. */
const system =
  /^(PORT|HOST|HOSTNAME|NODE_\w+|CI|HOME|PATH|PWD|USER|SHELL|TERM|TZ|LANG|TMPDIR|TEMP|APPDATA|DEV|PROD|MODE|SSR|NO_COLOR|FORCE_COLOR|npm_\w+|PYTHON\w+|VIRTUAL_ENV|NEXT_(RUNTIME|PHASE)|DJANGO_SETTINGS_MODULE|FLASK_(APP|ENV|DEBUG|RUN_\w+)|WERKZEUG_\w+|VITEST|JEST_\w+|(HTTPS?|NO)_PROXY|LD_\w+|DYLD_\w+|WHEELHOUSE_\w+)$/i;
/** An app that finds one of these takes itself to be running there. */
const platform =
  /^((NEXT_PUBLIC_|VITE_)?VERCEL(_\w+)?|REPL(IT)?_\w+|WEB_REPL_\w+|NETLIFY(_\w+)?|RENDER(_\w+)?|RAILWAY_\w+|FLY_\w+|HEROKU_\w+|DYNO|CF_PAGES\w*|AWS_(LAMBDA|EXECUTION)_\w+|K_SERVICE|GITHUB_(ACTIONS|SHA|REF\w*|OUTPUT|REPOSITORY)|CODESPACES?\w*)$/;

/** The variables that an app reads, by name, and where each gets its value. `factFor` names a service's fact for one. */
export async function findSettings(
  project: ProjectFiles,
  parts: Part[],
  factFor: (name: string) => string | null,
): Promise<Setting[]> {
  const all = await appSources(project);
  const manifests = project.paths
    .filter((file) => file.endsWith("/package.json"))
    .map((file) => file.replace(/\/[^/]*$/, ""));
  // Such as a phone app in the same repository.
  const others = manifests.filter(
    (folder) =>
      !parts.some((part) => part.folder === folder || isBelow(folder, part.folder)) &&
      /mobile|expo|native/i.test(folder),
  );
  const sources = all.filter(({ file }) => !others.some((folder) => isBelow(folder, file)));
  const committed = await committedValues(project, parts, sources);

  const reads = new Map<string, VariableRead[]>([...committed.listed].map((name) => [name, []]));
  const implied = sources.some(({ text }) => /["']next-auth["'/]/.test(text))
    ? ["NEXTAUTH_SECRET", "AUTH_SECRET", "NEXTAUTH_URL"]
    : [];
  for (const read of [...sources.flatMap(findReads), ...implied.map((name) => ({ name, hasDefault: false }))]) {
    reads.set(read.name, [...(reads.get(read.name) ?? []), read]);
  }
  // Vite fills in its own BASE_URL.
  if (sources.some(({ text }) => text.includes("import.meta.env.BASE_URL"))) reads.delete("BASE_URL");
  return [...reads]
    .filter(([name]) => !system.test(name) && !platform.test(name))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, places]): Setting => {
      const fact = factFor(name);
      if (fact !== null) return { name, source: "service", value: fact };
      const defaults = places.filter(({ hasDefault }) => hasDefault).length;
      if (committed.loaded.has(name) || (defaults > 0 && defaults === places.length))
        return { name, source: "app", value: null };
      const value = placeholderFor(name, committed, parts);
      if (value !== null) return { name, source: "placeholder", value };
      return { name, source: defaults > 0 ? "app" : "owner", value: null };
    });
}

function placeholderFor(name: string, { examples }: CommittedValues, parts: Part[]): string | null {
  if (isSecret(name)) return secretPlaceholder(name);
  const example = examples.get(name) ?? "";
  if (isHarmless(name, example) || /^\/[\w/-]*$|^(file:|sqlite:\/\/\/)[\w.][\w./-]*$/.test(example)) return example;
  // Replit's workspaces refuse to start without it.
  if (name === "BASE_PATH") return "/";
  if (/^(DJANGO_)?ALLOWED_HOSTS$/.test(name)) return "localhost,.localhost,127.0.0.1";
  return partAddress(name, example, parts);
}
