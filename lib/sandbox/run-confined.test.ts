import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { afterEach, describe, expect, test, vi } from "vitest";
import { fetching, makeSandbox, serve, writeFiles } from "./fixtures/make-sandbox";
import { runConfined } from "./run-confined";

afterEach(() => vi.unstubAllEnvs());

const isRunning = (mark) => execFileSync("ps", ["-A", "-o", "args"], { encoding: "utf8" }).includes(`sleep ${mark}`);
const newMark = () => `300.${Math.random().toString().slice(2, 10)}`;

describe("the walls", () => {
  test("a command cannot reach the dashboard's port, its database or its token", async () => {
    const sandbox = makeSandbox();
    vi.stubEnv("WHEELHOUSE_HOME", sandbox.root);
    writeFiles(sandbox.root, { token: "the token", "wheelhouse.db": "the rows" });
    const dashboard = await serve();
    const read = "cat ../token ../wheelhouse.db";

    expect((await runConfined(sandbox, fetching(dashboard.url))).exitCode).toBe(1);
    expect((await runConfined(sandbox, read)).output).not.toMatch(/the token|the rows/);
    expect(dashboard.requests).toEqual([]);

    const open = { ...sandbox, confined: false };
    expect((await runConfined(open, fetching(dashboard.url))).exitCode).toBe(0);
    expect((await runConfined(open, read)).output).toBe("the tokenthe rows");
  });

  test("Wheelhouse's home and the owner's folders stay hidden inside a folder that is readable", async () => {
    const { root, ...sandbox } = makeSandbox();
    writeFiles(root, { tool: "tool", "data/token": "secret", "me/key": "secret", "shop/.env": "secret" });
    vi.stubEnv("WHEELHOUSE_HOME", path.join(root, "data"));
    vi.stubEnv("HOME", path.join(root, "me"));
    const { output } = await runConfined(
      { ...sandbox, hidden: [path.join(root, "shop")] },
      "cd ..; cat tool data/token me/key shop/.env 2>/dev/null",
      { readable: [root] },
    );
    expect(output).toBe("tool");
  });

  test("only the working copy and the scratch folder can be written", async () => {
    const sandbox = makeSandbox();
    await runConfined(sandbox, "touch here ../scratch/there ../outside ../cache/planted");
    const written = ["copy/here", "scratch/there", "outside", "cache/planted"];
    expect(written.filter((file) => existsSync(path.join(sandbox.root, file)))).toEqual(written.slice(0, 2));
  });

  test("links planted by one command show the next one nothing", async () => {
    const sandbox = makeSandbox();
    writeFiles(sandbox.root, { "private/key": "secret" });
    mkdirSync(sandbox.scratch);
    for (const link of ["copy/.git", "scratch/home", "scratch/tmp"]) {
      symlinkSync(path.join(sandbox.root, "private"), path.join(sandbox.root, link));
    }
    const { ending, output } = await runConfined(sandbox, 'cat .git/key "$HOME/key" "$TMPDIR/key"');
    expect(ending).toBe("exited");
    expect(output).not.toContain("secret");
  });

  test("git can be read but not changed, and its settings and the owner's files are hidden", async () => {
    const sandbox = makeSandbox();
    const owners = path.join(sandbox.root, "shop");
    writeFiles(owners, { "a.txt": "a", ".env": "hunter2" });
    const git = (line) =>
      execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...line], { cwd: owners });
    for (const line of [
      "init -q",
      "add a.txt",
      "commit -qm First",
      "remote add origin https://a:hunter2@example.com/x",
    ]) {
      git(line.split(" "));
    }
    git(["worktree", "add", "-q", sandbox.folder]);
    const link = readFileSync(path.join(sandbox.folder, ".git"), "utf8");
    const run = (command) => runConfined({ ...sandbox, gitFolders: [path.join(owners, ".git")] }, command);

    expect((await run("git log --format=%s && git status --short")).output).toBe("First\n");
    expect((await run("git remote -v; cat ../shop/.git/config ../shop/.env")).output).not.toContain("hunter2");
    expect((await run("git branch planted")).exitCode).not.toBe(0);
    await run("echo x > .git; rm .git; mv .git moved");
    expect(readFileSync(path.join(sandbox.folder, ".git"), "utf8")).toBe(link);
  });

  test("a command can start a server and talk to it", async () => {
    const script = `const s = http.createServer((_, r) => r.end("hi")).listen(0, async () => {
      console.log(await (await fetch("http://localhost:" + s.address().port)).text()); process.exit() })`;
    expect((await runConfined(makeSandbox(), ["node", "-e", script])).output).toBe("hi\n");
  });
});

describe.each([true, false])("with confined: %s", (confined) => {
  const enclosed = (files) => ({ ...makeSandbox(files), confined });

  test("gives the exit code, and both streams in order without colours", async () => {
    const result = await runConfined(enclosed(), "echo one; printf '\\033[31mtwo\\033[0m\\n' >&2; echo three; exit 3");
    expect(result).toEqual({ ending: "exited", exitCode: 3, output: "one\ntwo\nthree\n" });
  });

  test("inherits no variables, and passes arguments untouched", async () => {
    vi.stubEnv("SHOP_API_KEY", "secret");
    const { output } = await runConfined(enclosed(), ["sh", "-c", 'env; echo "$1"', "sh", "$HOME *"], {
      env: { A: "b" },
    });
    expect(output).not.toContain("secret");
    expect(output.split("\n")).toEqual(expect.arrayContaining(["CI=1", "A=b", "$HOME *"]));
  });

  test("has Node and Python, and puts the project's own programs first", async () => {
    const sandbox = enclosed({ "node_modules/.bin/git": "#!/bin/sh\necho ours" });
    const { output } = await runConfined(sandbox, "chmod +x node_modules/.bin/*; git; node -v; python -c 'print(2)'");
    expect(output).toBe(`ours\n${process.version}\n2\n`);
  });

  test("could not start: a missing program, a missing folder", async () => {
    expect((await runConfined(enclosed(), ["no-such-program"])).ending).toBe("could-not-start");
    const sandbox = enclosed();
    expect((await runConfined({ ...sandbox, folder: `${sandbox.folder}-gone` }, "true")).ending).toBe(
      "could-not-start",
    );
  });

  test("keeps both ends of a flood of output", async () => {
    const { output } = await runConfined(enclosed(), "echo first; yes 0123456789 | head -c 30000000; echo last");
    expect(output.length).toBeLessThan(1_001_000);
    expect(output).toMatch(/^first\n.*left out.*last\n$/s);
  });

  test.each(["exited", "timed-out", "cancelled"])("leaves no process behind when it has %s", async (ending) => {
    const mark = newMark();
    const stop = new AbortController();
    const command = `trap '' TERM; (sleep ${mark} &); ${ending === "exited" ? "sleep 0.3" : "sleep 300"}`;
    const timeoutMs = ending === "timed-out" ? 1000 : 60_000;
    const running = runConfined({ ...enclosed(), signal: stop.signal }, command, { timeoutMs });
    if (ending === "cancelled") {
      await expect.poll(() => isRunning(mark)).toBe(true);
      stop.abort();
    }
    expect((await running).ending).toBe(ending);
    await expect.poll(() => isRunning(mark)).toBe(false);
  });

  test("leaves no process behind when our own is killed", async () => {
    const sandbox = enclosed();
    const mark = newMark();
    const source = path.join(import.meta.dirname, "run-confined.ts");
    const [bundle] = buildSync({
      stdin: {
        contents: `import { runConfined } from ${JSON.stringify(source)};
          runConfined(${JSON.stringify(sandbox)}, "(sleep ${mark} &); touch started; sleep 300")`,
        resolveDir: import.meta.dirname,
      },
      define: { "import.meta.url": JSON.stringify(import.meta.url) },
      ...{ bundle: true, write: false, packages: "external", platform: "node", format: "esm" },
    }).outputFiles;
    const engine = spawn(process.execPath, ["--input-type=module"], { cwd: import.meta.dirname });
    engine.stdin.end(bundle.text);
    await expect.poll(() => existsSync(path.join(sandbox.folder, "started"))).toBe(true);
    expect(isRunning(mark)).toBe(true);
    engine.kill("SIGKILL");
    await expect.poll(() => isRunning(mark)).toBe(false);
  });
});
