import { bundle, entryPoints, followImports } from "./bundle.mjs";
import { explainFailedInstall, installPackages, packagesAreInstalled } from "./packages.mjs";
import { runProgram } from "./run-program.mjs";
import { listFiles, stamped } from "./stamp.mjs";

/** @typedef {import("./ensure.mjs").Step} Step */

const buildFailed = {
  cause: "Wheelhouse could not be built.",
  next: "Check that the disk has room and that this folder is yours, then try again.",
};
const buildSettings = ["lib/cli/setup", "package-lock.json", "tsconfig.json"];

/** @type {Step} */
const packages = {
  name: "packages",
  notice: "Downloading what Wheelhouse needs. This can take a few minutes.",
  isDone: packagesAreInstalled,
  run: installPackages,
  explain: explainFailedInstall,
  problem: { ...buildFailed, cause: "Wheelhouse could not install the parts that it needs." },
};

/** @type {Step} */
const databaseClient = {
  name: "database-client",
  problem: buildFailed,
  ...stamped({
    stamp: "dist/stamps/database-client",
    findInputs: async () => ["prisma/schema.prisma", "node_modules/prisma/package.json"],
    outputs: ["lib/store/generated/client.ts"],
    // Generating needs no native engine, but Prisma downloads one unless this names a file.
    build: () =>
      runProgram(process.execPath, ["node_modules/prisma/build/index.js", "generate"], {
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: "1",
      }),
  }),
};

/** @type {Step} */
const bundles = {
  name: "bundles",
  problem: buildFailed,
  ...stamped({
    stamp: "dist/stamps/bundles",
    findInputs: async () => [...buildSettings, ...(await followImports(Object.values(entryPoints)))],
    outputs: Object.keys(entryPoints).map((name) => `dist/${name}.mjs`),
    build: bundle,
  }),
};

/** @type {Step} */
export const dashboard = {
  name: "dashboard",
  notice: "Building the dashboard. This takes about a minute, and happens once for each version.",
  problem: buildFailed,
  ...stamped({
    stamp: "dist/stamps/dashboard",
    findInputs: async () => {
      const imported = await followImports(listFiles("app").filter((file) => /\.tsx?$/.test(file)));
      return [...buildSettings, "app", "components", "next.config.ts", "postcss.config.mjs", ...imported];
    },
    outputs: [".next/BUILD_ID"],
    // Turbopack's output relies on links that `npm pack` drops.
    build: () =>
      runProgram(process.execPath, ["node_modules/next/dist/bin/next", "build", "--webpack"], {
        NEXT_TELEMETRY_DISABLED: "1",
        NODE_ENV: "production",
      }),
  }),
};

/** Enough to type-check and lint. */
export const sourceSteps = [packages, databaseClient];
export const commandLineSteps = [...sourceSteps, bundles];
