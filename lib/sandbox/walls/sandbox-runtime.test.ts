// Seatbelt itself cannot run here. These hold what it is handed, and run our own scripts for real.
import { wrapCommandWithSandboxMacOS } from "@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { defaultPort } from "../../cli/choose-port";
import { inPackage } from "../../store/paths";
import { makeSandbox } from "../fixtures/make-sandbox";
import { findPrograms } from "../programs/find-programs";
import { closePorts, portsToClose } from "../scripts/close-ports.mjs";
import { sandboxRuntimeCommand } from "./sandbox-runtime";

const profile = (allowLocalBinding) =>
  wrapCommandWithSandboxMacOS({ command: "true", needsNetworkRestriction: true, allowLocalBinding });

/** What a command prints with the variables that it gets inside. */
async function inside(argv, files = {}) {
  const { folder: cwd } = makeSandbox(files);
  const launch = sandboxRuntimeCommand(
    { argv, cwd, env: { PATH: process.env.PATH, PYTHONDONTWRITEBYTECODE: "1" } },
    [],
  );
  const [program, ...args] = launch.argv.slice(launch.argv.indexOf("/usr/bin/env"));
  return (await execa(program, args, { cwd })).stdout;
}

test("ports in use, the dashboard's and the usual ones of databases are closed in the library's real macOS profile", () => {
  const netstat = `Proto Recv-Q Send-Q  Local Address          Foreign Address        (state)
tcp4       0      0  127.0.0.1.4310         *.*                    LISTEN
tcp46      0      0  *.5000                 *.*                    LISTEN
tcp46      0      0  *.54321                *.*                    LISTEN
tcp4       0      0  127.0.0.1.50123        127.0.0.1.4310         ESTABLISHED`;
  const [, afterOpening] = closePorts(profile(true), portsToClose(netstat, [54321])).split(
    '(remote ip "localhost:*"))',
  );
  const closed = [...afterOpening.matchAll(/\(deny network-outbound \(remote ip "localhost:(\d+)"\)\)/g)].map(
    ([, port]) => +port,
  );
  expect(closed).toEqual(expect.arrayContaining([4310, 5000, defaultPort, defaultPort + 9, 6379, 9222]));
  expect(closed.filter((port) => port === 54321 || port === 50123)).toEqual([]);
});

test("nothing runs when the profile is not in the expected form", () => {
  expect(() => closePorts(profile(false), [4310])).toThrow();
});

test("the profile lets folders be watched, and packages bring .idea and .vscode", () => {
  const folder = "/Users/ann/copy";
  const launch = sandboxRuntimeCommand({ argv: ["true"], cwd: folder, env: {} }, [{ path: folder, access: "write" }]);
  const { settings, cwd } = JSON.parse(launch.argv[2]);
  const library = vi.spyOn(process, "cwd").mockReturnValue(launch.cwd);
  const wrapped = wrapCommandWithSandboxMacOS({
    ...settings.network,
    command: "true",
    needsNetworkRestriction: true,
    writeConfig: { allowOnly: settings.filesystem.allowWrite, denyWithinAllow: settings.filesystem.denyWrite },
  });
  library.mockRestore();
  const aboutEditors = wrapped.split("\n").filter((line) => /idea|vscode/.test(line));
  expect(aboutEditors).not.toEqual([]);
  expect(aboutEditors.filter((line) => line.includes(folder))).toEqual([]);
  expect(cwd).toBe(folder);
  expect(wrapped).toContain('(allow mach-lookup (global-name "com.apple.FSEvents"))');
  expect(wrapped).not.toContain("trustd");
});

test("a server in Node or Python that asks for every address gets loopback", async () => {
  const inNode = `Promise.all([[], [0], [0, "0.0.0.0"], [{ port: 0, host: "::", ipv6Only: true }], ["socket"]].map(async (args) => {
    const server = http.createServer().listen(...args).unref();
    await events.once(server, "listening");
    return server.address().address ?? server.address();
  })).then((all) => console.log(all.join(" ")))`;
  expect(await inside(["node", "-e", inNode])).toBe("127.0.0.1 127.0.0.1 127.0.0.1 127.0.0.1 socket");
  const inPython =
    'import socket; print(*[socket.create_server((host, 0)).getsockname()[0] for host in ("", "0.0.0.0")])';
  expect(await inside(["python3", "-c", inPython])).toBe("127.0.0.1 127.0.0.1");
});

test.runIf(findPrograms("lsof").length > 0)("any other server that listens to the network is found", async () => {
  const script = `import { createServer } from "node:net";
    import { whenExposed } from ${JSON.stringify(inPackage("lib/sandbox/scripts/watch-listeners.mjs"))};
    createServer().listen(0, "127.0.0.1");
    const open = createServer((socket) => socket.destroy());
    setTimeout(() => open.listen(0, "0.0.0.0"), 300);
    console.log((await whenExposed("lsof")) === "*:" + open.address()?.port);
    process.exit();`;
  const watcher = execa("node", ["--input-type=module", "-e", script], { detached: true });
  onTestFinished(() => watcher.kill());
  expect((await watcher).stdout).toBe("true");
});

test.each([
  ["24.1.2", "None"],
  ["24.2", "legacy-certs"],
  ["26.0", "legacy-certs"],
])("pip %s is told to verify certificates by itself only if it knows the setting", async (version, setting) => {
  const files = {
    "pip/__init__.py": `__version__ = "${version}"`,
    "pip/__main__.py": 'import os; print(os.environ.get("PIP_USE_DEPRECATED"))',
  };
  expect(await inside(["sh", "-c", 'PYTHONPATH="$PYTHONPATH:$PWD" python3 -m pip'], files)).toBe(setting);
});
