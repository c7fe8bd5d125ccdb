// The import rule. `npm run lint` checks it, and e2e/import-rule.test.ts shows that each part can fail.
import { readFileSync } from "node:fs";
import swc from "@swc/core";

/** How a gate or a scanner loads its analysis. Next leaves such an import out of the dashboard, so it is no way to reach a parser. */
const keptFromDashboard = /import\(\/\* webpackIgnore: true \*\/ "\.\/(examination|adapter)"\)/;

/** The dashboard loads the verbs, which name the types of the operations that they are handed. `import type` loads nothing. */
const typesForVerbs = /^import type \{[^}]*\} from "(\.\.\/)+steps\/[^"]+";/gm;

// TypeScript 7 has no API to parse with, and dependency-cruiser does not tell swc which files hold JSX.
swc.parseFileSync = (file, options) => {
  const source = readFileSync(file, "utf8").replace(keptFromDashboard, "null");
  const loaded = file.includes("lib/browser/verbs/") ? source.replace(typesForVerbs, "") : source;
  return swc.parseSync(loaded, { ...options, tsx: file.endsWith(".tsx") });
};

/** Top first. A layer imports only from itself and from those after it. */
const layers = [
  "cli",
  "worker",
  "owner",
  "engine",
  "check-up",
  "release",
  "agents",
  "gates",
  "checkout",
  "browser",
  "analysis",
  "policy",
  "git",
  "sandbox",
  "store",
  "wording",
  "domain",
];

const inLayers = (...names) => `^lib/(${names.join("|")})/`;
const packages = (...names) => `(^|/)node_modules/(${names.join("|")})/`;
const rule = (name, from, to) => ({ name, severity: "error", from, to });

const playwright = ["playwright", "playwright-core", "@playwright"];
const sourceParsers = ["@babel", "@ast-grep", "@swc", "typescript", "unbash"];
const modelSdks = ["ai", "@ai-sdk", "@agentclientprotocol", "@modelcontextprotocol", "openai", "@anthropic-ai/sdk"];

/** Of the layers that do input and output, these only describe it, or work through a checkout that they are handed. */
const throughACheckout = [
  "^lib/checkout/(checkout|order-for|in-memory/|first-page/|stacks/|permissions/ask-when-ready)",
  "^lib/checkout/files/(working-files|read-text|frozen-scripts|scripts-of-commands)",
  "^lib/checkout/commands/(merge-results|run-own-commands|output/|tests/unfinished-run)",
  "^lib/(git/types|git/copies/saved-like|sandbox/types)",
  // How a check's lines are read and written.
  "^lib/browser/(grammar|verbs)/",
  "^lib/browser/set-ups/(named-set-ups|set-up-faults)",
];

export default {
  forbidden: [
    ...layers.map((layer, index) =>
      rule(
        "layers-go-down",
        { path: inLayers(layer) },
        { path: "^(app|components|e2e|lib)/", pathNot: inLayers(...layers.slice(index)) },
      ),
    ),
    rule("every-folder-is-a-layer", { path: "^lib/", pathNot: inLayers(...layers) }, {}),
    rule(
      "only-sandbox-starts-programs",
      // The set-up scripts run before execa is installed, and the reporters run inside a project's own tests.
      // A service's program runs inside a sandbox.
      {
        pathNot: [
          inLayers("sandbox"),
          "^lib/cli/setup/",
          "^lib/checkout/(commands/reporters|services/known/[^/]+/program)/",
        ],
      },
      { path: [packages("execa"), "^child_process$"] },
    ),
    rule(
      "only-store-uses-prisma",
      { pathNot: inLayers("store") },
      { path: [packages("prisma", "@prisma", "libsql", "@libsql"), "^lib/store/generated/"] },
    ),
    rule(
      "engine-works-through-a-checkout",
      { path: inLayers("engine", "agents/tools") },
      {
        path: [
          "^(fs|fs/promises|os|net|https?)$",
          inLayers("checkout", "browser", "git", "sandbox"),
          packages(...playwright),
        ],
        pathNot: throughACheckout,
      },
    ),
    rule("tools-use-no-store", { path: inLayers("agents/tools") }, { path: inLayers("store") }),
    rule("lib-has-no-framework", { path: "^lib/" }, { path: packages("react", "react-dom", "next") }),
    rule(
      "pure-layers-do-no-io",
      {
        path: inLayers("policy", "wording", "domain", "engine/supervision", "engine/triage"),
        pathNot: inLayers("policy/approvals"),
      },
      { pathNot: ["^lib/", "^(crypto|path|path/posix|util)$", packages("zod", "unbash", "yaml", "picomatch")] },
    ),
    rule(
      "dashboard-asks-the-worker",
      { path: "^(app|components)/" },
      { path: [packages(...playwright, ...sourceParsers, ...modelSdks), "^lib/browser/.*/in-page"], reachable: true },
    ),
    rule("set-up-needs-no-packages", { path: "^lib/cli/.*\\.mjs$" }, { path: "(^|/)node_modules/", dynamic: false }),
    // An import that cannot be followed would slip past every rule above.
    rule("imports-resolve", {}, { couldNotResolve: true }),
  ],
  options: {
    parser: "swc",
    doNotFollow: { path: ["node_modules", "^lib/store/generated/"] },
    exclude: { path: ["\\.(test|scanners)\\.tsx?$", "/fixtures/", "^lib/owner/projects/new/starters/[^/]+/"] },
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      extensions: [".ts", ".tsx", ".mjs", ".js", ".json"],
    },
  },
};
