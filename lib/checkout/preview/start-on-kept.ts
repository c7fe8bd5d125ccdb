import path from "node:path";
import { ok, type Result, unexpected } from "../../domain/problem";
import type { Carried } from "../../domain/projects/kept-data";
import { isEmpty, unpackKept } from "../kept-data/kept-data";
import { dataNotes } from "../kept-data/notes";
import type { AppStores } from "../kept-data/open-stores";
import { firstPageFaults } from "./first-page-faults";
import type { RestartableApp } from "./restartable-app";

/** `hosts` are those that its pages may reach. */
export type StartedCopy = { app: RestartableApp; url: string; hosts: string[] };

/**
 * Lays kept data over an app that has started on its own sample data. If that breaks it, it is taken out again.
 * A failure says that the app is no longer running.
 */
export async function startOnKept(
  bytes: Uint8Array,
  stores: AppStores,
  { app, url, hosts }: StartedCopy,
): Promise<Result<Carried>> {
  const kept = await unpackKept(bytes).catch(() => null);
  if (!kept) return ok({ kind: "set-aside", why: "unreadable" });
  const { host } = new URL(url);
  const hasFiles = Object.keys(kept.files).length > 0;

  const carry = async (): Promise<Result<Carried>> => {
    // An app reads its files as it starts, and may write over them from its memory.
    if (hasFiles) await app.current().stop();
    const leftOut = await stores.carry(kept, host);
    if (!hasFiles) return ok({ kind: "carried", leftOut });
    const before = await stores.read();
    const started = await app.startAgain();
    if (!started.ok) return started;
    const after = await stores.read().catch(() => before);
    if (isEmpty(after) && !isEmpty(before)) return ok({ kind: "set-aside", why: "wiped" });
    const wiped = Object.keys(before.files).filter((name) => !after.files[name]);
    return ok({ kind: "carried", leftOut: [...leftOut, ...wiped.map((name) => dataNotes.wiped(path.basename(name)))] });
  };
  const takeOut = async (): Promise<Result<Carried>> => {
    await app.current().stop();
    const started = await stores.putBack(host).then(app.startAgain, unexpected);
    return started.ok ? ok({ kind: "set-aside", why: "did-not-start" }) : started;
  };

  const first = await carry().catch(unexpected);
  if (!first.ok) return takeOut();
  const faults = await firstPageFaults(url, hosts);
  if (faults.length === 0) return first;
  const without = await takeOut();
  if (!without.ok) return without;
  const ownFaults = await firstPageFaults(url, hosts);
  if (faults.some((fault) => !ownFaults.includes(fault))) return without;
  const again = await carry().catch(unexpected);
  return again.ok ? again : takeOut();
}
