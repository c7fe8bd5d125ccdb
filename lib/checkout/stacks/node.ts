import { z } from "zod";
import { noCommands, type Stack } from "../../model/commands";
import { findPackageManager } from "./node-package-manager";
import { scriptCommand } from "./node-scripts";
import type { ProjectFiles } from "./project-files";

const table = z.record(z.string(), z.string().catch("")).catch({});
const manifestSchema = z.object({
  scripts: table,
  dependencies: table,
  devDependencies: table,
  optionalDependencies: table,
  workspaces: z.unknown().optional(),
  packageManager: z.string().catch(""),
});

/** The first that the project depends on names it. */
const frameworks = {
  next: "a Next.js app",
  nuxt: "a Nuxt app",
  "@sveltejs/kit": "a SvelteKit app",
  astro: "an Astro site",
  "@angular/core": "an Angular app",
  "@nestjs/core": "a NestJS app",
  expo: "an Expo app",
  react: "a React app",
  vue: "a Vue app",
  express: "an Express app",
  fastify: "a Fastify app",
};

export async function detectNode(project: ProjectFiles): Promise<Stack | null> {
  if (!project.has("package.json")) return null;
  const manifest = readManifest(await project.read("package.json"));
  if (!manifest) {
    // The install then fails, and tells the owner why.
    const commands = { ...noCommands, install: "npm install --no-package-lock" };
    return { kind: "node", description: "a JavaScript project whose list of packages cannot be read", commands };
  }
  const { scripts, dependencies, devDependencies, optionalDependencies, workspaces } = manifest;
  const packages = { ...dependencies, ...devDependencies, ...optionalDependencies };
  const needsInstall = Object.keys(packages).length > 0 || Boolean(workspaces) || project.has("pnpm-workspace.yaml");
  const manager = needsInstall ? await findPackageManager(project, manifest.packageManager) : null;
  const script = (...names: string[]): string | null => scriptCommand(manager?.name ?? "npm", scripts, names);
  const typescript = "typescript" in packages && project.has("tsconfig.json");
  // Yarn's Plug'n'Play has no node_modules/.bin.
  const tool = (command: string): string => (manager?.name === "yarn" ? `yarn ${command}` : command);
  const hasTests = project.paths.some((file) =>
    /(\.(test|spec)\.|(^|\/)(test|__tests__)\/.*\.)[cm]?[jt]sx?$/.test(file),
  );
  const runner = Object.entries({ vitest: "vitest run", jest: "jest", mocha: "mocha" }).find(
    ([name]) => name in packages,
  );
  const bareTests = runner ? tool(runner[1]) : (await usesNodeTest(project)) ? "node --test" : null;
  // With project references, a plain `tsc` looks at no file and always passes.
  const solution = /"files"\s*:\s*\[\s*\]/.test(await project.read("tsconfig.json"));
  const framework = Object.entries(frameworks).find(
    ([name]) => name in dependencies || (name in packages && /kit|astro|nuxt/.test(name)),
  );
  return {
    kind: "node",
    description: framework?.[1] ?? (typescript ? "a TypeScript project" : "a JavaScript project"),
    commands: {
      install: manager?.install ?? null,
      test: script("test", "test:unit", "test:ci", "test:run") ?? (hasTests ? bareTests : null),
      typecheck:
        script("typecheck", "type-check", "check-types", "check:types", "types:check", "test:types", "tsc") ??
        (typescript ? tool(solution ? "tsc --build" : "tsc --noEmit") : null),
      lint: script("lint:check", "lint", "eslint"),
      build: script("build"),
    },
  };
}

function readManifest(text: string): z.infer<typeof manifestSchema> | null {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

async function usesNodeTest({ paths, read }: ProjectFiles): Promise<boolean> {
  const candidates = paths.filter((file) => /(\.test\.|(^|\/)test\/.*\.)[cm]?js$/.test(file)).slice(0, 10);
  return (await Promise.all(candidates.map(read))).some((text) => /["']node:test["']/.test(text));
}
