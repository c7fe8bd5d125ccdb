import { mkdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { findBubblewrap } from "../../sandbox/walls/bubblewrap";
import { makeSubject } from "../fixtures/make-subject";
import { withFilesOnDisk } from "../with-files-on-disk";
import { addScanners } from "./add-scanners";
import { findScanner, installedScanners } from "./find-scanner";
import { passed, places } from "./fixtures/with-scanner";
import { lizard } from "./lizard/scanner";
import { runScanner } from "./run-scanner";

const bubblewrap = findBubblewrap();
afterEach(() => vi.unstubAllEnvs());

/** Stand-in programs, and a path that has these folders of them and no real scanner. */
function install(files, folders = ["bin"]) {
  const root = temporaryFolder(files);
  mkdirSync(path.join(root, "sandbox"));
  if (bubblewrap) symlinkSync(bubblewrap, path.join(root, "sandbox/bwrap"));
  vi.stubEnv("PATH", [...folders, "sandbox"].map((folder) => path.join(root, folder)).join(path.delimiter));
  return root;
}

const script = (body) => `#!/bin/sh\n${body}\n`;
const reporting = (text) =>
  script(`for a; do case $a in --report-path=*|--output=*) exec >"\${a#*=}";; esac; done; echo '${text}'`);

async function run(more = {}) {
  const scanner = await findScanner(lizard);
  return withFilesOnDisk({ confined: true }, [], (sandbox) =>
    runScanner(scanner, sandbox, { args: [], exitCodes: [0], read: (text) => text.trim(), ...more }),
  );
}

describe("finding and running a scanner", () => {
  test("what cannot start is not installed, nor is a project's own program", async () => {
    const files = {
      "bin/lizard": "#!/gone/python\n",
      "bin/semgrep": "not a program",
      "bin/guarddog/inside": "",
      "bin/lint-imports": script("true"),
      "pyenv/shims/vulture": script("sleep 60"),
      "node_modules/.bin/gitleaks": script("true"),
    };
    const root = install(files, ["gone", "bin/semgrep", "bin", "pyenv/shims", "node_modules/.bin"]);
    symlinkSync("osv-scanner", path.join(root, "bin/osv-scanner"));
    expect(await installedScanners()).toEqual(["import-linter"]);
  });

  test.each([
    ["a shim", { "bin/x": "", "shims/lizard": script("sleep 60"), "versions/3.12.1/bin/lizard": script("echo works") }],
    ["a broken copy", { "shims/x": "", "bin/lizard": script("exit 127"), "later/lizard": script("echo works") }],
  ])("it runs from behind %s", async (_, files) => {
    install(files, ["shims", "bin", "later"]);
    expect(await run()).toEqual({ ok: true, value: "works" });
  });

  test("behind a link, it reads its own libraries and nothing beside them", async () => {
    const program = script('cd "$(dirname "$0")/.." && cat lib/rules share/private; true');
    const root = install({
      "bin/x": "",
      "venv/bin/lizard": program,
      "venv/lib/rules": "rules",
      "venv/share/private": "!",
    });
    symlinkSync("../venv/bin/lizard", path.join(root, "bin/lizard"));
    expect(await run()).toEqual({ ok: true, value: "rules" });
  });

  test.runIf(bubblewrap)("it has no network", async () => {
    const server = createServer((socket) => socket.end());
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close());
    const call = `net.connect(${server.address().port}, "127.0.0.1").on("error", (error) => console.log(error.code))`;
    install({ "bin/lizard": script(`node -e '${call}'`) });
    expect(await run()).toEqual({ ok: true, value: "ECONNREFUSED" });
  });

  test("a long report comes whole, and a hang is stopped", async () => {
    install({ "bin/lizard": script('[ "$1" ] && sleep 60; echo noise >&2; yes | head -c 3000001') });
    expect((await run()).value).toHaveLength(3_000_001);
    expect((await run({ args: ["hang"], timeoutMs: 200 })).problem).toMatchObject({
      cause: "Lizard took too long, so we stopped it.",
      next: "Install Lizard again, or take it off this computer.",
    });
  });
});

describe("adding a scanner to a gate", () => {
  const project = { ".importlinter": "[importlinter]\nroot_package = shop\n" };
  const edits = { "shop/a.py": "x = 1\n", "AGENTS.md": "Be brief.\n" };
  const rules = (...semgrepRules) => ({ settings: { layers: [], semgrepRules } });
  const add = async (gate, ours = passed, more = rules(temporaryFolder())) =>
    addScanners(gate, ours, await makeSubject(project, edits, more));
  const ourFinding = { file: "shop/a.py", line: 1, rule: "password", headline: "Ours.", detail: "" };
  const failed = { status: "fail", headline: "Ours.", findings: [ourFinding] };

  describe.each([
    ["secrets", "gitleaks", "Gitleaks"],
    ["code-security", "semgrep", "Semgrep"],
    ["complexity", "lizard", "Lizard"],
    ["dead-code", "vulture", "Vulture"],
    ["boundaries", "lint-imports", "import-linter"],
    ["skills", "skillspector", "SkillSpector"],
  ])("%s", (gate, program, name) => {
    test.each([
      ["crashes", script("kill -SEGV $$"), "broke down"],
      ["prints rubbish", reporting('{"a": 1}'), "gave a report that we could not read"],
      ["does nothing", script("true"), "(ran, but gave no report|gave a report that we could not read)"],
    ])("a scanner that %s could not check", async (_, standIn, cause) => {
      install({ [`bin/${program}`]: standIn });
      const { status, headline, findings } = await add(gate);
      expect(headline).toMatch(new RegExp(`^${name} ${cause}`));
      expect([status, findings[0].fix]).toEqual(["could-not-check", expect.stringContaining(name)]);
    });
  });

  test("with none installed the answer is ours, unless rules for Semgrep were named", async () => {
    install({});
    for (const gate of ["secrets", "code-security", "packages", "tests"])
      expect(await add(gate, passed, {})).toBe(passed);
    expect(await add("code-security")).toMatchObject({
      status: "could-not-check",
      headline: "You named rules for Semgrep, but Semgrep is not on this computer.",
    });
  });

  test("Semgrep is not started without rules, or with a name that is no file", async () => {
    install({ "bin/semgrep": script("exit 99") });
    expect(await add("code-security", passed, rules())).toBe(passed);
    expect((await add("code-security", passed, rules("p/default"))).headline).toBe(
      "The Semgrep rules “p/default” are not on this computer.",
    );
  });

  test("a crash hides no failure of ours, and what it printed is not kept", async () => {
    install({ "bin/gitleaks": script("echo error: opensesame; exit 2") });
    const judgement = await add("secrets", failed);
    expect(judgement).toMatchObject({ ...failed, findings: [ourFinding, { rule: "could-not-check#gitleaks" }] });
    expect(JSON.stringify(judgement)).not.toContain("opensesame");
  });

  test("a file that it says it skipped is no pass", async () => {
    const warning = "echo '1:00PM WRN skipping file: permission denied path=files/shop/a.py' >&2";
    install({ "bin/gitleaks": `${reporting("[]")}${warning}\n` });
    expect(await add("secrets")).toMatchObject({
      status: "could-not-check",
      headline: "Gitleaks could not read all of “shop/a.py”.",
    });
  });

  test("a finding at a place of ours is dropped, unless ours is only a note", async () => {
    const leak = {
      RuleID: "a",
      Description: "",
      File: "files/shop/a.py",
      StartLine: 1,
      EndLine: 1,
      Match: "q7",
      Secret: "q7",
    };
    install({ "bin/gitleaks": reporting(JSON.stringify([leak])) });
    expect(await add("secrets", failed)).toMatchObject(failed);
    const judgement = await add("secrets", {
      ...failed,
      status: "warn",
      findings: [{ ...ourFinding, standing: "minor" }],
    });
    expect([judgement.status, places(judgement)]).toEqual(["fail", ["shop/a.py:1", "shop/a.py:1 minor"]]);
  });
});
