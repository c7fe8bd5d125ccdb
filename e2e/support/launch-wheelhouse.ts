import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { inPackage } from "../../lib/store/paths";
import { testServicesHome } from "./services-home";

export const bin = inPackage("lib/cli/wheelhouse.mjs");

type Options = { home?: string; env?: Record<string, string>; args?: string[]; command?: string; uid?: number };

export type Wheelhouse = {
  /** With no slash at the end. */
  url: string;
  signInLink: string;
  home: string;
  /** The launcher's process id. */
  pid: number;
  /** Settles when the launcher and everything that shares its output have gone. */
  ended: Promise<{ exitCode?: number; stdout: string; stderr: string }>;
  /** Also removes the home, unless it was passed in. */
  stop: () => Promise<void>;
};

/** Starts the real launcher, on a free port and with a temporary home unless told otherwise. */
export async function launchWheelhouse(options: Options = {}): Promise<Wheelhouse> {
  const home = options.home ?? (await mkdtemp(path.join(tmpdir(), "wheelhouse-home-")));
  const launcher = execa(options.command ?? bin, options.args ?? ["--port", "0", "--no-open"], {
    env: {
      WHEELHOUSE_OFFLINE: "1",
      WHEELHOUSE_SERVICES_HOME: testServicesHome,
      ...options.env,
      WHEELHOUSE_HOME: home,
    },
    // An installed command finds its own Node.
    ...(options.command
      ? { cwd: home, uid: options.uid, gid: options.uid }
      : { node: true, nodeOptions: [], ipc: false }),
    reject: false,
    forceKillAfterDelay: 20_000,
  });
  const ended = launcher.then(({ exitCode, stdout, stderr }) => ({ exitCode, stdout, stderr }));
  const stop = async (): Promise<void> => {
    launcher.kill();
    await ended;
    if (!options.home) await rm(home, { recursive: true, force: true });
  };

  const printed = new Promise<string>((resolve) => {
    let output = "";
    launcher.stdout.on("data", (chunk) => {
      output += chunk;
      const link = /(http:\S+)\n/.exec(output)?.[1];
      if (link) resolve(link);
    });
  });
  const signInLink = await Promise.race([printed, ended]);
  if (typeof signInLink !== "string") {
    await stop();
    throw new Error(`Wheelhouse did not start.\n${signInLink.stderr}`);
  }
  return { url: new URL(signInLink).origin, signInLink, home, pid: Number(launcher.pid), ended, stop };
}
