import { execaNode } from "execa";

export type ServiceOptions = {
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
  verbose?: boolean;
  onMessage?: (message: unknown) => void;
};

export type ChildService = {
  /** Its first message. Never settles if it ends before sending one. */
  ready: Promise<unknown>;
  /** How it ended, in a technical sentence. */
  ended: Promise<string>;
  stop: () => Promise<void>;
};

/** Starts one of Wheelhouse's own long-lived programs. It must exit on SIGTERM, and on `disconnect` in case we die. */
export function startService(file: string, options: ServiceOptions = {}): ChildService {
  const { args = [], env, cwd, verbose, onMessage } = options;
  const child = execaNode(file, args, {
    env,
    cwd,
    // Left alone, the space for new objects grows to 48 MB or more, and is kept while idle.
    nodeOptions: ["--max-semi-space-size=4"],
    // Out of the terminal's reach, so that Ctrl+C comes to us alone and the service is stopped in order.
    detached: true,
    // Errors always show. Other chatter shows on request, and never on the launcher's own standard output.
    stdio: ["ignore", verbose ? 2 : "ignore", 2],
    buffer: false,
    reject: false,
    forceKillAfterDelay: 10_000,
  });
  if (onMessage) child.on("message", onMessage);
  const ended = child.then(({ signal, exitCode, shortMessage }) => {
    if (signal) return `It was ended by ${signal}.`;
    return exitCode === undefined ? String(shortMessage) : `It exited with code ${exitCode}.`;
  });
  return {
    ready: new Promise((resolve) => child.once("message", resolve)),
    ended,
    stop: async () => {
      child.kill();
      await ended;
    },
  };
}
