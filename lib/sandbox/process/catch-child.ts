import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";

/** For a program that a library starts and does not hand over, known by an argument: lets us exit while it is idle. */
export async function catchChild<Value>(
  argument: string,
  start: () => Promise<Value>,
): Promise<{ value: Value; keepUsAlive: (wanted: boolean) => void }> {
  const seen: ChildProcess[] = [];
  const note = (message: unknown): void => void seen.push((message as { process: ChildProcess }).process);
  subscribe("child_process", note);
  const value = await start().finally(() => unsubscribe("child_process", note));
  const handles = seen
    .filter((child) => child.spawnargs?.includes(argument))
    .flatMap((child) => [child, ...(child.stdio as (Socket | null)[])]);
  const keepUsAlive = (wanted: boolean): void => {
    for (const handle of handles) handle?.[wanted ? "ref" : "unref"]();
  };
  return { value, keepUsAlive };
}
