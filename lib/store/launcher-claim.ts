import { rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@libsql/client";
import { connectionSettings, isLocked } from "./connection";
import { inHome } from "./paths";

/** `announce` says where later launchers should send the owner, or with null that they should wait. */
export type LauncherClaim = { announce: (signInLink: string | null) => void; release: () => void };

/**
 * Makes this process the home's one launcher, or gives the sign-in link of the one that is. The claim is a lock on a file, which
 * the system frees however its holder ends, so none is ever stale. `onWait` is called if the other is still starting or stopping.
 */
export async function claimHome(onWait: () => void): Promise<LauncherClaim | { signInLink: string }> {
  const linkFile = inHome("sign-in-link");
  const announce = (link: string | null): void =>
    link === null ? rmSync(linkFile, { force: true }) : writeFileSync(linkFile, link, { mode: 0o600 });
  for (let looks = 1; ; looks++) {
    const lock = createClient(connectionSettings(inHome("launcher.lock"), 0));
    try {
      // Never committed.
      await lock.execute("BEGIN IMMEDIATE");
      announce(null);
      return { announce, release: () => lock.close() };
    } catch (error) {
      lock.close();
      if (!isLocked(error)) throw error;
    }
    await sleep(100);
    const signInLink = await readFile(linkFile, "utf8").catch(() => "");
    if (signInLink) return { signInLink };
    if (looks === 10) onWait();
  }
}
