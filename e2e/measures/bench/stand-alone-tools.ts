import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { showMs, timed } from "./measure";

const packages = [
  "secretlint@12.0",
  "@secretlint/secretlint-rule-preset-recommend@12.0",
  "eslint@9",
  "eslint-plugin-security@3",
  "eslint-plugin-boundaries@5",
  "@typescript-eslint/parser@8",
  "typescript@5",
  "jscpd@5",
  "madge@8",
  "knip@6",
];

const eslintConfig = (plugin: string, rest: string): string => `import parser from "@typescript-eslint/parser";
import plugin from "eslint-plugin-${plugin}";
export default [{ files: ["**/*.{ts,tsx}"], languageOptions: { parser }, plugins: { ${plugin}: plugin },
  linterOptions: { noInlineConfig: true }, ${rest} }];`;

const settings = {
  "package.json": "{}",
  "secretlint.json": JSON.stringify({ rules: [{ id: "@secretlint/secretlint-rule-preset-recommend" }] }),
  "knip.json": JSON.stringify({
    entry: ["src/index.ts"],
    project: ["src/**"],
    vitest: false,
    vite: false,
    eslint: false,
  }),
  "security.mjs": eslintConfig("security", "rules: plugin.configs.recommended.rules"),
  "boundaries.mjs": eslintConfig(
    "boundaries",
    `settings: { "boundaries/elements": [{ type: "part", pattern: "src/*" }], "import/resolver": { node: { extensions: [".ts"] } } },
    rules: { "boundaries/element-types": ["warn", { default: "allow" }] }`,
  ),
};

/** Installs the tools that do what the static gates do, and gives the time of one run of each, one after another. */
export async function timeStandAloneTools(tools: string, project: string): Promise<number> {
  await mkdir(tools);
  for (const [name, text] of Object.entries(settings)) await writeFile(path.join(tools, name), text);
  await execa("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", ...packages], { cwd: tools });
  await execa("python3", ["-m", "venv", "python"], { cwd: tools });
  await execa("python/bin/pip", ["install", "--quiet", "lizard"], { cwd: tools });

  const own = (name: string): string => path.join(tools, name);
  const commands = [
    ["secretlint", "--secretlintrc", own("secretlint.json"), "src/**/*"],
    ["eslint", "--config", own("security.mjs"), "src"],
    ["jscpd", "src"],
    ["lizard", "src"],
    ["madge", "--circular", "--extensions", "ts,tsx", "src"],
    ["eslint", "--config", own("boundaries.mjs"), "src"],
    ["knip", "--config", own("knip.json")],
  ];
  const env = { PATH: [own("node_modules/.bin"), own("python/bin"), process.env.PATH].join(path.delimiter) };
  let total = 0;
  for (const [program, ...args] of commands) {
    const ms = await timed(async () => {
      // Each exits 1 when it has findings, and 2 when it could not run.
      const { exitCode = 2, all } = await execa(program, args, { cwd: project, env, all: true, reject: false });
      if (exitCode > 1) throw new Error(`${program} did not run.\n${all.slice(-2000)}`);
    });
    console.error(`${program}: ${showMs(ms)}`);
    total += ms;
  }
  return total;
}
