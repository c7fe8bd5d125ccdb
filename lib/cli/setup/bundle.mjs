import { readdirSync, rmSync, statSync } from "node:fs";
import { inRoot, root } from "./root.mjs";
import { writeWhole } from "./stamp.mjs";

/** Every bundle and chunk sits two levels deep, which `inPackage` relies on. */
export const entryPoints = {
  "cli/main": "lib/cli/main.ts",
  "worker/main": "lib/worker/main.ts",
  "web/server": "app/server.ts",
};

/** Nearly every command needs these, and loading their hundreds of files one by one takes a quarter of a second. */
const builtIn = ["zod", "execa", "unbash", "smol-toml", "semver", "picomatch", "env-paths", "@babel/parser"];

/** @type {import("esbuild").Plugin} */
const leaveOtherPackages = {
  name: "leave-other-packages",
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, ({ path, importer, kind }) => {
      const isTaken =
        kind === "entry-point" ||
        builtIn.includes(path) ||
        !importer.startsWith(root) ||
        importer.includes("node_modules", root.length);
      return isTaken ? undefined : { external: true };
    });
  },
};

/** Those of them that are CommonJS `require` Node's own modules. */
const banner = { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' };

/** @satisfies {import("esbuild").BuildOptions} */
const settings = {
  absWorkingDir: root,
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  // Without chunks, each command would load the packages of all the others.
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  logLevel: "silent",
  write: false,
};

export async function bundle() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({ ...settings, entryPoints, banner, plugins: [leaveOtherPackages] });
  // Chunks come first by name, so an entry never points at one that is not there yet.
  for (const file of outputFiles.toSorted((a, b) => a.path.localeCompare(b.path))) writeWhole(file.path, file.contents);
  removeOldChunks();
}

/**
 * These files, and all of ours that they import, however indirectly.
 * @param {string[]} files
 */
export async function followImports(files) {
  const { build } = await import("esbuild");
  const { metafile } = await build({
    ...settings,
    packages: "external",
    entryPoints: files,
    metafile: true,
    loader: { ".css": "empty" },
  });
  return Object.keys(metafile.inputs);
}

/** Recent ones stay: a program that is running may still ask for them. */
function removeOldChunks() {
  const yesterday = Date.now() - 24 * 60 * 60 * 1000;
  for (const name of readdirSync(inRoot("dist", "chunks"))) {
    const chunk = inRoot("dist", "chunks", name);
    if (statSync(chunk).mtimeMs < yesterday) rmSync(chunk);
  }
}
