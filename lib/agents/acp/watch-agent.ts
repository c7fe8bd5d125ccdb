import { PassThrough, type Readable } from "node:stream";
import type { Piped } from "../../sandbox/start-piped";
import { AgentFault } from "./agent-fault";

/** A greeting or a warning on standard output does no harm. */
const mostStrayLines = 20;
const mostOutputBytes = 200_000_000;
/** What a shell exits with when it cannot find or cannot start a program. */
const notStarted = [126, 127];

export type AgentWatch = {
  /** Rejects once the agent has ended, fallen silent or talked nonsense. */
  failed: Promise<never>;
  /** It has this long to show progress. Null while it is waiting for us. */
  allow: (ms: number | null) => void;
  /** A copy of its output. A reader that gives up on the copy does not keep the rest from being looked at. */
  heard: Readable;
};

export function watchAgent({ output, exited, complaints }: Piped): AgentWatch {
  let report: (fault: AgentFault) => void = () => {};
  const failed = new Promise<never>((_, reject) => {
    report = reject;
  });
  failed.catch(() => {
    // A fault may come when nobody waits for one any more.
  });
  let timer: NodeJS.Timeout | undefined;
  let stray: string[] = [];
  let bytes = 0;
  const fault = (kind: AgentFault["kind"], what: string): void =>
    report(new AgentFault(kind, [what, ...stray.slice(0, 3), complaints()].join("\n").trim()));

  void exited.then((code) => {
    if (code !== null && notStarted.includes(code)) fault("missing", "It could not be started.");
    else if (code === 0 && stray.length > 0) fault("rubbish", "It printed this, and ended.");
    else fault("crashed", code === null ? "A signal ended it." : `It exited with code ${code}.`);
  });
  let last = "\n";
  output.on("data", (chunk: Buffer) => {
    const text = last + chunk.toString();
    last = text.slice(-1);
    bytes += chunk.length;
    stray = [...stray, ...(text.match(/(?<=\n)[^{\r\n].{0,200}/g) ?? [])].slice(0, mostStrayLines + 1);
    if (stray.length > mostStrayLines || bytes > mostOutputBytes) fault("rubbish", "Its output is not ACP.");
  });
  return {
    failed,
    heard: output.pipe(new PassThrough()),
    allow(ms) {
      clearTimeout(timer);
      if (ms === null) return;
      timer = setTimeout(
        () => fault(stray.length > 0 ? "rubbish" : "silent", `Nothing came of ${ms / 1000} seconds.`),
        ms,
      );
    },
  };
}
