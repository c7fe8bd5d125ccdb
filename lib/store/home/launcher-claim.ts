import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@libsql/client";
import { connectionSettings, isLocked } from "../database/connection";
import { inHome } from "../paths";

/** `announce` says where later launchers should send the owner, or with null that they should wait. */
export type LauncherClaim = { announce: (signInLink: string | null) => void; release: () => Promise<void> };

/**
 * Makes this process the home's one launcher, or gives the sign-in link of the one that is.
 * `onWait` is called if the other is still starting or stopping.
 */
export async function claimHome(onWait: () => void): Promise<LauncherClaim | { signInLink: string }> {
  const linkFile = inHome("sign-in-link");
  const announce = (link: string | null): void =>
    link === null ? rmSync(linkFile, { force: true }) : writeFileSync(linkFile, link, { mode: 0o600 });
  for (let looks = 1; ; looks++) {
    const release = await lockHome();
    if (release) {
      announce(null);
      return { announce, release };
    }
    await sleep(100);
    const signInLink = await readFile(linkFile, "utf8").catch(() => "");
    if (signInLink) return { signInLink };
    if (looks === 10) onWait();
  }
}

/** The port of the dashboard that is running on this home. Null while none is. */
export function dashboardPort(): string | null {
  const linkFile = inHome("sign-in-link");
  const link = existsSync(linkFile) ? URL.parse(readFileSync(linkFile, "utf8")) : null;
  return link && (link.port || "80");
}

/** Gives the way to unlock, or null while another process has the lock. The system frees it however its holder ends. */
export async function lockHome(name = "launcher.lock"): Promise<(() => Promise<void>) | null> {
  const lock = createClient(connectionSettings(inHome(name), 0));
  try {
    // Never committed.
    await lock.execute("BEGIN IMMEDIATE");
    // Closing alone keeps the lock until the statement is garbage-collected.
    return () => lock.executeMultiple("ROLLBACK").finally(() => lock.close());
  } catch (error) {
    lock.close();
    if (isLocked(error)) return null;
    throw error;
  }
}
