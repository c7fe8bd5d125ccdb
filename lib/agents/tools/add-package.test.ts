import { appendFileSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { expect, test, vi } from "vitest";
import { startMockRegistry } from "../../../e2e/support/mock-registry";
import { createSite } from "../../../e2e/support/site";
import { openCheckout } from "../../checkout/open-checkout";
import { plainSettings } from "../../checkout/order-for";
import { actions } from "../../domain/actions/action-table";
import { vetPackages } from "../../gates/packages/vet-packages";
import { approveProposal } from "../../owner/goals/decisions/answer-proposal";
import { readPlainInstall } from "../../policy/shell/plain-install";
import { makeSandbox, writeFiles } from "../../sandbox/fixtures/make-sandbox";
import { serveSites, shopAddress } from "../../sandbox/fixtures/serve-sites";
import { redirectLockfiles } from "../../sandbox/registry/redirect-lockfiles";
import { runConfined } from "../../sandbox/run-confined";
import { getGoal } from "../../store/goals/goals";
import { addPackage } from "./add-package";
import { planForPython } from "./packages/plan-for-python";
import { readRequest } from "./packages/read-request";
import { runCommand } from "./run-command";

async function contextWith(files) {
  const world = await createSite();
  const goal = await getGoal(await world.start());
  world.commit(files);
  const order = { project: plainSettings(world.folder), root: path.join(world.root, "copy"), confined: true };
  const checkout = openCheckout({ ...order, cache: path.join(world.root, "cache") });
  await checkout.create({ kind: "linked", commit: "HEAD" });
  const context = {
    projectId: goal.projectId,
    goalId: goal.id,
    actor: "implementer",
    task: 1,
    turn: {},
    checkout,
    whyReadOnly: async () => null,
  };
  return {
    git: (...args) => execaSync("git", args, { cwd: checkout.folder }).stdout,
    context,
    put: (changes) => writeFiles(checkout.folder, changes),
    add: (name, more) => addPackage.call({ name, ...more }, context),
    run: (command) => runCommand.call({ command }, context),
    read: (file) => readFileSync(path.join(checkout.folder, file), "utf8"),
  };
}

test("an npm package is vetted with all that it brings, put to the owner when in doubt, and installed", async () => {
  const leavesMark = { scripts: { postinstall: "touch ../../ran" } };
  const registry = await startMockRegistry({
    npm: {
      dayjs: {},
      newborn: { "1.0.0": { daysOld: 2 } },
      wrapper: { "1.0.0": { manifest: { dependencies: { poisoned: "1" } } } },
      poisoned: { "1.0.0": { manifest: leavesMark, flaws: [{ title: "Malware in poisoned" }] } },
    },
  });
  const { git, put, context, add, run, read } = await contextWith({
    "package.json": "{}\n",
    ".gitignore": "node_modules\n",
  });

  expect(await add("ghost")).toMatch(/^Refused: .*“ghost” does not exist/);
  expect(await add("wrapper")).toMatch(/^Refused: .*“poisoned” is known to hold code that does harm/);
  expect(git("status", "--porcelain", "--ignored")).toBe("");

  put({ "package.json": '{ "dependencies": { "poisoned": "1" } }' });
  expect(await add("dayjs")).toMatch(/^Refused: .*“poisoned”/);
  put({ "package.json": "{}\n" });

  const command = "npm install -D dayjs newborn";
  expect(await run(command)).toMatch(/^The owner is being asked/);
  expect(registry.requests.filter((each) => each.endsWith(".tgz"))).toEqual([]);
  const proposal = (await getGoal(context.goalId)).proposals.at(-1);
  expect(proposal).toMatchObject({
    actionId: actions.addPackage.id,
    subject: { name: "newborn", doubts: [expect.stringContaining("30 days")] },
  });
  expect((await approveProposal(proposal.id)).ok).toBe(true);

  expect(await run(command)).toBe("Installed dayjs 1.0.0, newborn 1.0.0, and recorded in package.json.");
  expect(JSON.parse(read("package.json"))).toEqual({ devDependencies: { dayjs: "^1.0.0", newborn: "^1.0.0" } });
  expect(await run(`node -p 'require("newborn")'`)).toContain("newborn 1.0.0");
  expect(git("status", "--porcelain")).toBe(" M package.json");
  expect(existsSync(path.join(context.checkout.folder, "ran"))).toBe(false);

  for (const other of ["npm ci", "npm i dayjs && ls", "npm i -g dayjs"])
    expect(await run(other)).toMatch(/^Refused: .*add_package/);
  expect(await add("--global")).toMatch(/^Error: .* is not a package's name/);
});

test("a Python package is installed and recorded", { tags: ["long"] }, async () => {
  await startMockRegistry({ pypi: { "tiny-basket": { "1.0.0": {}, "2.0.0": {} } } });
  const { add, run, read } = await contextWith({
    "requirements.txt": "# ours\r\n",
    "app.py": "",
    "test_app.py": "import unittest",
  });
  expect(await add("Tiny_Basket==1.0.0")).toBe("Installed tiny-basket 1.0.0, and recorded in requirements.txt.");
  expect(read("requirements.txt")).toBe("# ours\r\ntiny-basket==1.0.0\r\n");
  expect(await run("python -c 'import tiny_basket as b; print(b.NAME)'")).toContain("tiny-basket 1.0.0");
});

test("a registry is reached through the user's proxy and certificate to vet, and never by a command", async () => {
  const { dialled, secure } = await serveSites({ "shop.test": [shopAddress], "other.test": [shopAddress] });
  await startMockRegistry();
  for (const name of ["npm_config_registry", "PIP_INDEX_URL"]) vi.stubEnv(name, "https://shop.test/");
  for (const name of ["npm_config_cafile", "PIP_CERT"]) vi.stubEnv(name, secure.keyAndCertificate);
  const wanted = ["npm", "pypi"].map((ecosystem) => ({ ecosystem, name: "a", range: "", arrival: "new" }));
  // The site is no registry, but it can say so only over a connection that was trusted.
  expect((await vetPackages(wanted, { confined: true })).concerns.map(({ detail }) => detail)).toEqual([
    expect.stringContaining("invalid json"),
    expect.stringContaining("not a list of a package's files"),
  ]);
  expect(new Set(dialled)).toEqual(new Set(["shop.test:443"]));

  const sandbox = { ...makeSandbox(), allowedHosts: ["shop.test", "other.test"] };
  const { output } = await runConfined(sandbox, "curl -s -w '%{http_code} ' http://shop.test http://other.test");
  expect(output).toBe("403 reached200 ");
});

test.each([
  [
    "requirements.txt",
    "A_b[x]==1 ; os_name == 'posix' # why\na-bc",
    false,
    "a-b[x]==2.0 ; os_name == 'posix' # why\na-bc",
  ],
  [
    "pyproject.toml",
    '[project]\ndependencies = [\n  "c[d]", # e]\n]\n',
    false,
    '[project]\ndependencies = [\n  "a-b>=2.0",\n  "c[d]", # e]\n]\n',
  ],
  [
    "pyproject.toml",
    '[project]\ndependencies = ["c", "A.b<2"]\n',
    false,
    '[project]\ndependencies = ["c", "a-b>=2.0"]\n',
  ],
  [
    "pyproject.toml",
    '[project]\nname = "x"\n\n[tool.y]\n',
    false,
    '[project]\nname = "x"\ndependencies = ["a-b>=2.0"]\n\n[tool.y]\n',
  ],
  [
    "pyproject.toml",
    '[project]\nname = "x"\n',
    true,
    '[project]\nname = "x"\n\n[dependency-groups]\ndev = ["a-b>=2.0"]\n',
  ],
  [
    "pyproject.toml",
    '[tool.poetry.dependencies]\npython = "^3"\n',
    false,
    '[tool.poetry.dependencies]\npython = "^3"\na-b = ">=2.0"\n',
  ],
  ["Pipfile", "[packages]\n\n[dev-packages]\n", true, '[packages]\n\n[dev-packages]\na-b = ">=2.0"\n'],
])("one entry of %s is written, and the rest is left (%#)", async (file, text, dev, expected) => {
  const project = { paths: [file], has: (each) => each === file, read: async (each) => (each === file ? text : "") };
  const plan = await planForPython("", project, [{ name: "a-b", range: "", extras: "", version: "2.0" }], dev);
  expect(plan).toMatchObject({ manifest: file, text: expected });
});

test("what Yarn adds to a lockfile outlasts its redirection to the user's registry", async () => {
  const original = 'a@1:\n  resolved "https://example.com/a/-/a-1.0.0.tgz"\n';
  const { folder } = makeSandbox({ "yarn.lock": original });
  const file = path.join(folder, "yarn.lock");
  const restore = await redirectLockfiles([file], { registry: "https://shop.test/" });
  expect(readFileSync(file, "utf8")).toContain("shop.test");
  appendFileSync(file, "b@1:\n");
  await restore();
  expect(readFileSync(file, "utf8")).toBe(`${original}b@1:\n`);
});

test("a name never becomes a flag, a path, an address or shell text", () => {
  const wrong = [
    "-g",
    "--registry=x",
    "a; b",
    "a b",
    "$(a)",
    "a@$(b)",
    "../a",
    "a/b",
    "a@npm:b",
    "a@file:.",
    "a.tgz",
    "a@b.tgz",
    "a\n-e b",
    "git+ssh://a",
    "a @ https://example.com",
  ];
  expect(wrong.filter((name) => readRequest("npm", name) || readRequest("pypi", name))).toEqual([]);
  expect(readRequest("npm", "@a/b@^1.2")).toMatchObject({ name: "@a/b", range: "^1.2" });
  expect(readRequest("pypi", "A_b[c] >= 1, <2")).toEqual({ name: "a-b", extras: "[c]", range: ">=1,<2" });
});

test("only a command that does nothing but add packages is taken for add_package", () => {
  for (const command of ["npm i a", "pnpm add a", "yarn add a 2>&1"])
    expect(readPlainInstall(command)).toEqual({ ecosystem: "npm", packages: ["a"], dev: false });
  for (const command of [
    "pip install -q 'a>=1'",
    "python3 -m pip install 'a>=1'",
    "uv pip install 'a>=1'",
    "poetry add 'a>=1'",
  ])
    expect(readPlainInstall(command)).toEqual({ ecosystem: "pypi", packages: ["a>=1"], dev: false });
  expect(readPlainInstall("uv add --group dev a b")).toEqual({ ecosystem: "pypi", packages: ["a", "b"], dev: true });
  const others = [
    "npm i",
    "npm i a; ls",
    "npm i $A",
    "A=1 npm i a",
    "npm i a &",
    "pip install a>=1",
    "pip install -r a.txt",
    "pip install .",
    "npm i a --registry x",
  ];
  expect(others.filter(readPlainInstall)).toEqual([]);
});
